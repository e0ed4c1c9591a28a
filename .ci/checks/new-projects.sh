# shellcheck shell=bash
# From the package alone, each sample becomes a project whose tests pass and whose jar runs as its README says.

tar -xzf cli/target/splitlab-*-bin.tar.gz -C "${scratch:?}"
package=$(echo "$scratch"/splitlab-*)
oldest_hadoop=$(.ci/hadoop-class-path 3.3.6)
PATH=$package/bin:$PATH
export XDG_CACHE_HOME=$scratch/cache
cd "$scratch" || exit

[ -f "$package/samples/src/main/java/org/splitlab/samples/wordcount/classic/MultiFileWordCount.java" ]
samples=$(splitlab jar "$package/splitlab-samples.jar" | awk 'NR > 1 { print $1 }')
[ "$(wc -l <<<"$samples")" = 6 ]

for sample in $samples; do
  splitlab new "my $sample" --sample "$sample"
  (
    cd "my $sample" || exit
    export MAVEN_ARGS=--batch-mode MAVEN_OPTS=$QUICK_JAVA_OPTS JAVA_OPTS=$QUICK_JAVA_OPTS
    awk '/^```$/ { exit } inside; /^```sh$/ { inside = 1 }' README.md | bash -e >log.txt 2>&1 || { cat log.txt; exit 1; }
    grep -E 'Tests run: .*[1-9].*, Failures: .*0, Errors: .*0, Skipped: .*0' log.txt | tail -n 1

    # The jar needs nothing of splitlab's around it, and writes what the shipped sample writes.
    input=()
    [ ! -d data ] || input=(data)
    java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dlog4j.defaultInitOverride=true -cp "$oldest_hadoop" org.apache.hadoop.util.RunJar \
      target/my-*.jar "${input[@]}" plain 2>/dev/null
    splitlab jar "$package/splitlab-samples.jar" "$sample" "${input[@]}" shipped 2>/dev/null
    for output in out plain; do
      cmp <(cat shipped/part-*) <(cat "$output"/part-*)
    done
  )
done
