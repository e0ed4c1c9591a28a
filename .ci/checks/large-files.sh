# shellcheck shell=bash
# Words at their limit, and archives that are far larger than the heap.

apt_install zstd xz-utils zip
splitlab=$PWD/cli/target/bin/splitlab
export SPLITLAB_CACHE=$PWD/cli/target/cache
cd "${scratch:?}" || exit

# with_heap SIZE ARGUMENT...
with_heap() {
  JAVA_OPTS="-Xmx$1 -XX:ActiveProcessorCount=2" bash "$splitlab" "${@:2}" out --overwrite >/dev/null
}

echo "24 words of 16 MiB that differ only at their ends, each in two files."
mkdir words
for number in $(seq 10 33); do
  { head -c $((16 * 1024 * 1024 - 2)) /dev/zero | tr '\0' x && echo "$number"; } >"words/$number"
done
cat words/?? >words/all
for options in "--maps 2" "--maps 48 --reducers 2" "--tokens words"; do
  # shellcheck disable=SC2086
  with_heap 512m wordcount $options words
  LC_ALL=C sort -m out/part-* | cmp - <(sed 's/$/\t2/' words/all)
done
with_heap 512m wordcount --per-file words
[ "$(wc -l <out/part-r-00000)" = 48 ]
rm -r words out

echo "Two xz dictionaries at the limit at once."
mkdir xz
echo word | xz -9 | tee xz/a.xz >xz/b.xz
with_heap 512m wordcount --maps 2 xz
[ "$(cat out/part-r-00000)" = $'word\t2' ]

echo "A member of 500 MB, and 200,000 members, in a heap of 96 MB."
mkdir tree archives
head -c 500000000 <(yes word) >tree/large
(cd tree && seq 200000 | sed 's/.*/word/' | split -l 1 -a 4)
tar -c tree | zstd -q >archives/tree.tar.zst
zip -qr0 - tree | cat >archives/tree.zip
with_heap 96m wordcount archives
[ "$(cat out/part-r-00000)" = $'word\t200400000' ]
