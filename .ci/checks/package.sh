# shellcheck shell=bash
# The archive as it is handed out: read-only, under a path with a space, behind a symbolic link, and with no Maven.

project=$PWD
place="${scratch:?}/my tools"
mkdir "$place" "$scratch/bin" "$scratch/work"
tar -xzf cli/target/splitlab-*-bin.tar.gz -C "$place"
chmod -R a-w "$place"
trap 'chmod -R u+w "$place"' EXIT
ln -s "$place"/splitlab-*/bin/splitlab "$scratch/bin/splitlab"
ln -s "$(type -P false)" "$scratch/bin/mvn"
PATH=$scratch/bin:$PATH
export XDG_CACHE_HOME=$scratch/cache
cd "$scratch/work" || exit
touch unpacked

splitlab --version
splitlab demo >demo.txt

# shellcheck source=/dev/null
(set +eu && source <(splitlab completion) && complete -p splitlab)

for lab in 1 2 3 4 5 6; do
  splitlab lab start "$lab" "lab $lab" >/dev/null
  grep '^splitlab ' "lab $lab/README.md" | tail -n 1 | (cd "lab $lab" && bash -e) >"lab $lab.txt"
done
splitlab lab check --json lab\ ?/ >marks.json && exit 1
[ "$(grep -c '"right" : 0' marks.json)" = 6 ]

start_cluster() {
  splitlab cluster "my cluster" --nodes 2 >cluster.txt &
  cluster=$!
  trap 'kill "$cluster" 2>/dev/null && wait; chmod -R u+w "$place"' EXIT
  until grep -qs HADOOP_CONF_DIR cluster.txt; do
    kill -0 "$cluster"
    sleep 0.5
  done
}

# A job runs from there, and its output and its logs outlive a restart.
export HADOOP_CONF_DIR="$PWD/my cluster"
start_cluster
echo "to be or not to be" | splitlab fs -put - hamlet.txt
splitlab wordcount --verbose hamlet.txt counts 2>job.log
job=$(grep -m 1 -o 'job_[0-9_]*' job.log)
kill "$cluster"
wait
rm cluster.txt
start_cluster
splitlab fs -cat 'counts/part-*' | grep -x $'be\t2'
splitlab logs "$job" >logs.txt
grep -i '^== .*application master' logs.txt

# Other versions' clients need only the directory on their class path too, which is what the hadoop script does with it.
for version in 3.3.6 3.4.3; do
  class_path=$HADOOP_CONF_DIR:$(cd "$project" && PATH=${PATH#*:} .ci/hadoop-class-path "$version")
  java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp "$class_path" org.apache.hadoop.fs.FsShell -cat hamlet.txt | grep -x 'to be or not to be'
  java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp "$class_path" org.apache.hadoop.util.RunJar "$place"/splitlab-*/splitlab.jar logs "$job" | cmp - logs.txt
done

# Permissions don't hold root back, so look for what was written.
[ -z "$(find "$place" -newer unpacked)" ]
