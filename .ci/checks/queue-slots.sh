# shellcheck shell=bash
# The slots that combine-balanced plans for, against what the Capacity and Fair Schedulers grant.

HADOOP_USER_NAME=ann timeout 300 java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dlog4j.defaultInitOverride=true -Dhadoop.tmp.dir="${scratch:?}" \
  -cp 'cli/target/cluster/*:cli/target/splitlab.jar' .ci/yarn/QueueCheck.java "$scratch"
