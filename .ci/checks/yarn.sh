# shellcheck shell=bash
# The tests on HDFS and YARN that are too slow for mvn verify.
mvn --batch-mode --no-transfer-progress -Dquick --projects cli --also-make verify -Dgroups=slow -DexcludedGroups=
