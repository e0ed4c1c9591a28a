# shellcheck shell=bash
# The limits of docs/limits.md, and of the pages that it links to, each at its value in a heap of 512 MB.
# Those on words and on xz are in large-files.sh.

apt_install zstd
home=$PWD/cli/target
example=$PWD/formats/src/test/java/org/splitlab/formats/example/LongLines.java
export SPLITLAB_CACHE=$home/cache JAVA_OPTS="-Xmx512m -XX:ActiveProcessorCount=2 -Djava.io.tmpdir=${scratch:?}"
cd "${scratch:?}" || exit

# Leaves what it printed in the file "said".
splitlab() {
  echo "splitlab $*" | cut -c -150
  bash "$home/bin/splitlab" "$@" >said
}

# refused TEXT ARGUMENT...
refused() {
  if splitlab "${@:2}" 2>why; then return 1; fi
  grep -F -- "$1" why
}

letters() { head -c "$1" /dev/zero | tr '\0' x; }

tasks() {
  splitlab generate text text --files 2 --size 1m
  splitlab wordcount --maps 20000 text maps
  grep -E '^Maps +20,000$' said
  cmp maps/part-r-00000 text/_expected-counts.tsv
  splitlab wordcount --reducers 10000 text reducers
  cat reducers/part-* | LC_ALL=C sort | cmp - text/_expected-counts.tsv
  refused "in local mode this heap holds" wordcount --maps 30000 text more

  splitlab generate table shop --rows 10000
  splitlab import --connect jdbc:h2:./shop --table orders -m 10000 --target-dir rows
  grep -E '^Maps +10,000,' said
  cat rows/part-* | cmp - shop.expected.csv
}

texts() {
  splitlab generate text wide --files 2 --size 15m --vocabulary 30000000 --depth 32
  splitlab wordcount --top 1000000 wide top
  [ "$(grep -c $'\t' said)" = 1000000 ]

  mkdir packed
  echo word >packed/deep
  for _ in $(seq 10); do gzip -n packed/deep && mv packed/deep.gz packed/deep; done
  head -c 10000000 <(yes word) | zstd -q -19 >packed/window.zst
  splitlab wordcount packed unpacked
  [ "$(cat unpacked/part-r-00000)" = $'word\t2000001' ]

  echo "A line of 64 MiB in the example of docs/formats.md"
  { letters $((64 << 20)) && echo; } >line
  cat >Main.java <<'JAVA'
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.splitlab.formats.example.LongLines;

class Main {
    public static void main(String[] args) throws Exception {
        System.exit(LongLines.job(new Configuration(), new Path("line"), new Path("lines")).waitForCompletion(false) ? 0 : 1);
    }
}
JAVA
  javac -proc:none -cp "$home/splitlab.jar:$home/lib/*" -d classes "$example" Main.java
  java -Xmx512m -cp "classes:$home/splitlab.jar:$home/lib/*" Main 2>/dev/null
  cut -f 3 lines/part-r-00000 | cmp - line
}

plans() {
  splitlab explain --json --files 1x1t --maps 1000000
  splitlab compare --files 250000x1k --nodes 40 --racks 4
  splitlab compare --files 1x250000k --block-size 1k --max-split-size 1k --nodes 40 --racks 4
  splitlab compare --files 1000x1g --nodes 10000 --racks 100 --replication 16
  splitlab compare --files 1x1048576t --block-size 1024t --max-split-size 1024t
  refused "the limit for simulated files" explain --files 2000000x1k
  JAVA_OPTS=-Xmx4g splitlab explain --files 2000000x1k --format text
  splitlab generate table orders --rows 10000
  splitlab explain --connect jdbc:h2:./orders --table orders -m 10000

  entry="-rw-r--r--   3 ann staff 1024 2025-01-31 12:00 /"
  echo "$entry$(letters $((16384 - ${#entry})))" >listing
  splitlab compare --listing listing

  {
    printf 'version: 1\ndescription: %s\nfiles:\n' "$(letters $((250000 - 13)))"
    printf -- '  - path: /%s\n    size: 1k\n' "$(letters 7999)"
    seq -f '  - {path: /%06g, size: 1k}' 124700
  } >scenario.yaml
  # The reader counts one line break more than the file has.
  comment=$(letters $((4000000 - 3 - $(wc -c <scenario.yaml))))
  echo "#$comment" >>scenario.yaml
  splitlab compare --scenario scenario.yaml
}

baselines() {
  splitlab generate text many --files 100000 --size 10
  splitlab baseline record many.json many --format combine-balanced
  splitlab baseline check many.json
  letters $(((128 << 20) - $(wc -c <many.json))) | tr x ' ' >padding
  cat padding >>many.json
  splitlab baseline check many.json
}

labs() {
  splitlab lab start 1 lab
  { echo "1: 1 because $(letters 990)" && letters 110000 | fold -w 100 | sed 's/^/#/'; } >answers
  head -c 102400 answers >lab/answers.txt
  splitlab lab check --json lab || [ $? = 1 ]
  grep '"right"' said
}

cluster() {
  bash "$home/bin/splitlab" cluster twelve --nodes 12 --racks 12 >ready &
  daemons=$!
  trap 'kill "$daemons" && wait' EXIT
  until grep -qs HADOOP_CONF_DIR ready; do
    kill -0 "$daemons"
    sleep 0.5
  done
  echo "a b a" | HADOOP_CONF_DIR=$PWD/twelve splitlab fs -D dfs.replication=12 -put - words
  HADOOP_CONF_DIR=$PWD/twelve splitlab fs -cat words
  grep -x "a b a" said
}

tasks
texts
plans
baselines
labs
cluster
