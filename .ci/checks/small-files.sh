# shellcheck shell=bash
# Ten million files in a million partitions, scattered as in an fsimage, in a heap of 1 GB. awk works out the same figures.

apt_install mawk jq
export SPLITLAB_CACHE=$PWD/cli/target/cache
listing=${scratch:?}/fsimage.tsv
mawk -v tool=oiv -v files=10000000 -v partitions=1000000 -f benchmarks/warehouse.awk >"$listing"

JAVA_OPTS=-Xmx1g bash cli/target/bin/splitlab small-files --listing "$listing" --json >"$scratch/found.json"

mawk -F '\t' -v block=134217728 -v sizes="$scratch/sizes" '
  NR > 1 {
    table = substr($1, 1, index($1, "/day=") - 1)
    files[table]++
    bytes[table] += $7
    if (table ~ /007$/) print $7 >sizes
    if ($7 >= block / 2) large[table]++
    else smallBytes[substr($1, 1, index($1, "/part-"))] += $7
  }
  END {
    for (partition in smallBytes) {
      merged[substr(partition, 1, index(partition, "/day=") - 1)] += int((smallBytes[partition] - 1) / block) + 1
    }
    for (table in files) printf "%s %d %.0f %d\n", table, files[table], bytes[table], large[table] + merged[table]
  }' "$listing" | LC_ALL=C sort -k4,4n -k1,1 >"$scratch/expected"
rm "$listing"

[ "$(wc -l <"$scratch/expected")" = 100 ]
jq -r '.directories[] | "\(.path) \(.files) \(.bytes) \(.targetFiles)"' "$scratch/found.json" | diff "$scratch/expected" -
median=$(sort -n "$scratch/sizes" | mawk 'NR == 50000 || NR == 50001 { sum += $1 } END { print int(sum / 2) }')
[ "$(jq '.directories[] | select(.path | endswith("007")) | .medianBytes' "$scratch/found.json")" = "$median" ]
