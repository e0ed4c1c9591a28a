# shellcheck shell=bash
# The one packaged jar under each Hadoop that we support, started as `hadoop jar` starts it.

hadoop_jar() {
  java -XX:TieredStopAtLevel=1 -Dlog4j.configuration=file:.ci/hadoop/log4j.properties -cp "$class_path" \
    org.apache.hadoop.util.RunJar cli/target/splitlab.jar "$@"
}

for version in 3.3.6 3.4.3 3.5.0; do
  class_path=$(.ci/hadoop-class-path "$version")
  hadoop_jar --version | grep -Fx "Hadoop $version"
  hadoop_jar demo >"${scratch:?}/demo-$version.txt"
  hadoop_jar import --as-parquetfile --validate --target-dir "$scratch/parquet-$version"
  for baseline in baselines/*.json; do
    hadoop_jar baseline check "$baseline"
  done
done
