# shellcheck shell=bash
# Jobs that we didn't write. Under `splitlab jar` each writes what it writes under plain RunJar, with the same record
# counters, and `explain --jar` gives the maps that its first job then launches: in local mode, and on YARN.
apt_install jq
examples=$(.ci/examples-jar)
home=$PWD/cli/target
splitlab() { bash "$home/bin/splitlab" "$@"; }
export SPLITLAB_CACHE=$home/cache JAVA_OPTS=$QUICK_JAVA_OPTS
cd "${scratch:?}" || exit

cat >log4j.properties <<'END'
log4j.rootLogger=ERROR, console
log4j.logger.org.apache.hadoop.mapreduce.Job=INFO
log4j.logger.org.apache.hadoop.mapreduce.JobSubmitter=INFO
log4j.appender.console=org.apache.log4j.ConsoleAppender
log4j.appender.console.layout=org.apache.log4j.SimpleLayout
END

splitlab generate text words --files 3 --size 40k >/dev/null
rm words/_*
mkdir pairs
seq 300 | awk '{ print $1 % 7, $1 * 37 % 101 }' >pairs/a
seq 200 | awk '{ print $1 % 5, -$1 }' >pairs/b

# each_example FUNCTION PREFIX: calls it with a name, and then the arguments of an example that writes to PREFIX-name.
each_example() {
  "$1" wordcount words "$2-wordcount"
  "$1" multifilewc words "$2-multifilewc"
  "$1" grep words "$2-grep" 'a[a-z]'
  "$1" secondarysort pairs "$2-secondarysort"
  "$1" teragen -Dmapreduce.job.maps=2 5000 "$2-teragen"
  "$1" terasort "$2-teragen" "$2-terasort"
}

plain() {
  java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dlog4j.configuration=file:log4j.properties -cp "$home/lib/*" \
    org.apache.hadoop.util.RunJar "$examples" "$@" >"plain-$1.txt" 2>&1
}

ours() {
  splitlab explain --json --jar "$examples" -- "$@" >"plan-$1.json"
  splitlab jar "$examples" "$@" >/dev/null 2>"ours-$1.txt" || { cat "ours-$1.txt"; exit 1; }
  jq .maps "plan-$1.json" >"maps-$1.txt"
}

locally() {
  ours "$@"
  diff -r "plain-$1" "local-$1"
  sed -n 's/.*number of splits://p' "plain-$1.txt" | head -n 1 | cmp - "maps-$1.txt"
  cmp <(sed -n -E 's/.*(Map|Reduce) (in|out)put records=//p' "plain-$1.txt") \
    <(sed -n -E 's/^  (Map|Reduce) +([0-9,]+) records? in, ([0-9,]+) out/\2\n\3/p' "ours-$1.txt" | tr -d ,)
}

on_yarn() {
  ours "$@"
  # grep's second job orders equal counts as they happen to arrive.
  cmp <(sort "plain-$1"/part-*) <(splitlab fs -cat "yarn-$1/part-*" | sort)
  # The history server names each job's file after its figures: ID-time-user-name-time-MAPS-reduces-state-queue-time.
  job=$(grep -o -m 1 'job_[0-9_]*' "ours-$1.txt")
  splitlab fs -ls -R / | grep -o "/$job-.*\.jhist" | head -n 1 | awk -F - '{ print $(NF - 4) }' | cmp - "maps-$1.txt"
}

each_example plain plain
each_example locally local

bash "$home/bin/splitlab" cluster cluster --nodes 2 -Dmapreduce.{map,reduce}.java.opts="$CONTAINER_JAVA_OPTS" \
  -Dyarn.app.mapreduce.am.command-opts="-Xmx820m --add-opens=java.base/java.lang=ALL-UNNAMED $CONTAINER_JAVA_OPTS" >cluster.txt &
cluster=$!
trap 'kill "$cluster" && wait' EXIT
until grep -qs HADOOP_CONF_DIR cluster.txt; do
  kill -0 "$cluster"
  sleep 0.5
done
export HADOOP_CONF_DIR=$PWD/cluster
splitlab fs -put words pairs .
each_example on_yarn yarn
