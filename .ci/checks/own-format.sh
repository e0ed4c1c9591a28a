# shellcheck shell=bash
# The lab own-format as a student does it: with the package, Maven and the handout's own commands.

tar -xzf cli/target/splitlab-*-bin.tar.gz -C "${scratch:?}"
PATH=$(echo "$scratch"/splitlab-*)/bin:$PATH
solution=$PWD/cli/src/test/resources/own-format-solution
export XDG_CACHE_HOME=$scratch/cache MAVEN_ARGS=--batch-mode MAVEN_OPTS=$QUICK_JAVA_OPTS JAVA_OPTS=$QUICK_JAVA_OPTS
splitlab lab start own-format "$scratch/my lab" --seed ada
cd "$scratch/my lab" || exit

build() {
  mvn package >build.txt 2>&1 || { cat build.txt; exit 1; }
}

build
splitlab lab check --run . >marks.txt && exit 1
grep 'passes 0 of 9' marks.txt

cp "$solution"/*.java src/main/java/org/example
build
grep -E 'Tests run: .*3.*, Failures: .*0, Errors: .*0, Skipped: .*0' build.txt | tail -n 1

# Each answer is the number of maps that Hadoop really ran, each of which wrote one part file.
question=0
while read -r command; do
  rm -rf out
  bash -c "$command" </dev/null
  parts=(out/part-m-*)
  echo "$((++question)): ${#parts[@]}" >>answers.txt
done < <(grep '^splitlab ' README.md)
splitlab lab check --run . | tee marks.txt
grep -q '5 of 5 right' marks.txt
grep -q 'passes 9 of 9' marks.txt
