# shellcheck shell=bash
# A plan of a built-in format follows the codec look-up of the Hadoop that runs it, and the reference word count of
# `compare --run` needs nothing that an older Hadoop lacks.
apt_install jq zip zstd xz-utils lz4

mkdir "${scratch:?}/packed"
(
  cd "$scratch" || exit
  seq 5000 >numbers
  tar -czf packed/a.tgz numbers
  zip -q packed/b.zip numbers
  for codec in zstd xz lz4; do "$codec" -c numbers >"packed/c.$codec"; done
)

for expected in "3.3.6 8" "3.5.0 1"; do
  read -r version maps <<<"$expected"
  class_path=$(.ci/hadoop-class-path "$version")
  compare=(java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dlog4j.configuration=file:.ci/hadoop/log4j.properties -cp "$class_path"
    org.apache.hadoop.util.RunJar cli/target/splitlab.jar compare --json)
  "${compare[@]}" --files 1x1g.GZ --format text | jq --exit-status ".formats[0].maps == $maps"
  "${compare[@]}" "$scratch/packed" --run --format combine-balanced | jq --exit-status '.formats[0].correct'
done
