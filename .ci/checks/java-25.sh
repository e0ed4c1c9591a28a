# shellcheck shell=bash
# The newest long-term Java, which has no security manager and warns of much that 17 allows.

find_java_25() {
  local release
  for release in /usr/lib/jvm/*/release "${scratch:?}"/jdk/lib/jvm/release; do
    if grep -qs '^JAVA_VERSION="25' "$release" && "${release%/*}/bin/java" -version 2>/dev/null; then
      export JAVA_HOME=${release%/*}
      return
    fi
  done
  return 1
}

if ! find_java_25; then
  # Debian has it from release 13 on.
  apt_install openjdk-25-jre-headless || micromamba create -q -y -p "$scratch/jdk" -c conda-forge openjdk=25
  find_java_25
fi
./splitlab --version | grep '^Java 25'
./splitlab demo >"$scratch/demo.txt" 2>"$scratch/errors.txt" || { cat "$scratch/errors.txt"; exit 1; }
if grep WARNING "$scratch/errors.txt"; then
  exit 1
fi
