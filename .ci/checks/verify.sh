# shellcheck shell=bash
# mvn verify. The containers of its jobs on YARN list their classes, for the archive that later containers start from.
CONTAINER_JAVA_OPTS="$QUICK_JAVA_OPTS -XX:DumpLoadedClassList=${scratch:?}/%p.classes" \
  mvn --batch-mode --no-transfer-progress verify

if [ -n "${container_jars:-}" ]; then
  # A container that is killed may leave half a line.
  sed -s '$d' "$scratch"/*.classes </dev/null | sed 's/ id: .*//' | awk '!seen[$0]++' >"$scratch/all"
  java -Xshare:dump -XX:SharedClassListFile="$scratch/all" -XX:SharedArchiveFile="$scratch/containers.jsa" \
    -cp "$container_jars" | tail -n 3
  mv "$scratch/containers.jsa" "$CI_SHARED"
fi
