# shellcheck shell=bash
# The packaged jars under each Hadoop that we support, started as `hadoop jar` starts it.

run_jar() {
  java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Djava.io.tmpdir="${scratch:?}" \
    -Dlog4j.configuration=file:.ci/hadoop/log4j.properties -cp "$class_path" org.apache.hadoop.util.RunJar "$@"
}

hadoop_jar() {
  run_jar cli/target/splitlab.jar "$@"
}

# One text as each real tool packs it. The tar and gzip readers are the cluster's own, so they differ by version.
apt_install zstd lz4 xz-utils bzip2 zip
packed=${scratch:?}/packed
mkdir "$packed" "$scratch/plain"
(
  cd "$scratch/plain" || exit
  seq 100000 >text
  for tool in gzip bzip2 xz zstd pzstd lz4; do
    "$tool" -qc text >"$packed/$tool"
    tar -c text | "$tool" -qc >"$packed/$tool-tar"
  done
  lz4 -qc -BD -B4 -BX --content-size text >"$packed/linked-blocks.lz4"
  ln -s text symbolic && ln text hard
  for format in v7 gnu posix; do
    tar --format="$format" -cf "$packed/$format" .
  done
  zip -qy "$packed/link.zip" text symbolic
  zip -q -fz -Z bzip2 "$packed/zip64.zip" text
  zip -q0 - text | cat >"$packed/stored-to-a-pipe.zip"
  zip -q - text | gzip >"$packed/zip.gz"
  zip -qP secret ../encrypted.zip text
  head -c 1024 "$packed/gnu" >../truncated.tar
  truncate -s 1M holes && echo " after" >>holes
  for format in gnu posix; do
    tar --sparse --format="$format" -cf "../sparse-$format.tar" holes
  done
)
copies=$(find "$packed" -type f | wc -l)

check_packed_files() {
  local out=$scratch/counts-$version file
  hadoop_jar wordcount --maps 7 "$packed" "$out" >/dev/null
  seq 100000 | LC_ALL=C sort | sed "s/\$/\t$copies/" | cmp - "$out/part-r-00000"
  hadoop_jar locate --word after "$scratch"/sparse-*.tar "$out-sparse" >/dev/null
  [ "$(grep -c $'tar!/holes\t1048577\tafter$' "$out-sparse/part-r-00000")" = 2 ]
  for file in encrypted.zip truncated.tar; do
    hadoop_jar wordcount "$scratch/$file" "$out-none" 2>"$scratch/refusal.txt" && exit 1
    grep -E "Cannot read $scratch/$file.*(is encrypted|is truncated)" "$scratch/refusal.txt"
  done
}

./splitlab generate text "$scratch/corpus" --files 8 --size 20k --codec none,gzip --depth 2 >/dev/null
./splitlab import --target-dir "$scratch/orders" >/dev/null

sample() {
  out=$scratch/$1-$version
  run_jar samples/target/splitlab-samples.jar "$1" -Dmapreduce.client.progressmonitor.pollinterval=20 \
    -Dmapreduce.input.fileinputformat.split.maxsize=15000 "${@:2}" "$out"
}

check_samples() {
  local name out
  for name in wordcount-classic wordcount-balanced wordcount-summing; do
    sample "$name" "$scratch/corpus"
    cmp "$out/part-r-00000" "$scratch/corpus/_expected-counts.tsv"
  done
  # A word has as many offsets as it has occurrences.
  sample inverted-index "$scratch/corpus"
  awk -F '\t' '{ n[$1] += split($3, offsets, ",") } END { for (word in n) print word "\t" n[word] }' "$out/part-r-00000" |
    LC_ALL=C sort | cmp - <(LC_ALL=C sort "$scratch/corpus/_expected-counts.tsv")
  for name in import-classic import-balanced; do
    sample "$name"
    cmp <(sort "$out"/part-*) <(sort "$scratch"/orders/part-*)
  done
}

for version in 3.3.6 3.4.3 3.5.0; do
  class_path=$(.ci/hadoop-class-path "$version")
  hadoop_jar --version | grep -Fx "Hadoop $version"
  hadoop_jar demo >"${scratch:?}/demo-$version.txt"
  hadoop_jar import --as-parquetfile --validate --target-dir "$scratch/parquet-$version"
  # Past 100 tasks, local mode reaches into fields of Hadoop's Configuration.
  hadoop_jar import -m 101 --validate --target-dir "$scratch/many-$version"
  check_packed_files
  check_samples
  hadoop_jar jar samples/target/splitlab-samples.jar wordcount-balanced "$scratch/corpus" "$scratch/jar-$version" 2>&1 |
    grep "Job 'wordcount-balanced' succeeded"
  # Explaining a user's job reads private fields of Hadoop's, among them a size that the format's code has set.
  hadoop_jar explain --jar samples/target/splitlab-samples.jar -- wordcount-classic "$scratch/corpus" '{output}' |
    grep -F setMaxSplitSize
  hadoop_jar baseline check baselines
done

# These tests hold what we match of Hadoop's own wording. mvn verify has run them on the newest version.
for version in 3.3.6 3.4.3; do
  mvn --batch-mode --quiet -Dquick -Dhadoop.version="$version" --projects job-runner --also-make test \
    -Dtest=SettingSourceTest,CausesTest,JobRunnerTest,HadoopFieldsTest -Dsurefire.failIfNoSpecifiedTests=false
done
