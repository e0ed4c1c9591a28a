# shellcheck shell=bash
# A newcomer's path, from a clone of the last commit.

clone="${scratch:?}/my clone"
git clone --quiet "file://$PWD" "$clone"
cd "$scratch" || exit

echo "Two first runs at once share one build."
"$clone/splitlab" demo >demo.txt 2>first.txt &
first=$!
"$clone/splitlab" lab start blocks lab >lab.txt 2>second.txt &
second=$!
if ! { wait "$first" && wait "$second"; }; then
  cat first.txt second.txt
  exit 1
fi
[ "$(cat first.txt second.txt | grep -c '^Building splitlab')" = 1 ]
[ -s demo.txt ]
[ -s lab/README.md ]
[ -z "$(git -C "$clone" status --porcelain)" ]

echo "A new project inside the clone causes no second build."
"$clone/splitlab" new "$clone/my-job" >/dev/null
[ -z "$("$clone/splitlab" --version 2>&1 >/dev/null)" ]

echo "Another project depends on formats alone, and runs the docs' example."
# A repository of links to all that is already downloaded, so that ours are installed nowhere else.
mkdir -p repository/org
find ~/.m2/repository -mindepth 1 -maxdepth 1 -type d ! -name org -exec ln -s {} repository/ \;
find ~/.m2/repository/org -mindepth 1 -maxdepth 1 ! -name splitlab -exec ln -s {} repository/org/ \;
maven=(mvn --batch-mode --quiet -Dmaven.repo.local="$PWD/repository")
(cd "$clone" && "${maven[@]}" -Dquick -Dmaven.test.skip --projects formats --also-make install)

from_docs() {
  awk -v fence="\`\`\`$1" '$0 == fence { inside = 1; next } inside && /^```$/ { exit } inside' "$clone/docs/formats.md"
}
cp -R "$clone/.ci/consumer" .
cd consumer || exit
from_docs java >src/main/java/LongLines.java
from_docs xml | sed -i "/The docs' dependency goes here/r /dev/stdin" pom.xml
"${maven[@]}" compile dependency:build-classpath -Dmdep.outputFile=class-path.txt
[ "$(grep -o /org/splitlab/ class-path.txt | wc -l)" = 1 ]

mkdir input
printf 'short\n%073d\n' 0 | gzip >input/a.gz
java -Dlog4j.defaultInitOverride=true -cp "target/classes:$(cat class-path.txt)" Main input output
[ "$(cat output/part-r-00000)" = "$(printf 'file:%s/input/a.gz\t6\t%073d' "$PWD" 0)" ]
