# shellcheck shell=bash
# The tests that are too slow for mvn verify, most of them on HDFS and YARN.
mvn --batch-mode --no-transfer-progress -Dquick --projects cli --also-make verify -Dgroups=slow -DexcludedGroups= \
  -Dtest='org.splitlab.cli.**.*Test' -Dsurefire.failIfNoSpecifiedTests=false
