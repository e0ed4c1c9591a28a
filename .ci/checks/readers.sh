# shellcheck shell=bash
# Imports each type from four databases, and compares the values that Spark, DuckDB and psql read back with .ci/readers/cases.
# Spark SQL and Hive also read each import by the statement that --ddl wrote.
: "${SPLITLAB_POSTGRES_URL:?name a server, or run all of .ci/run}" "${SPLITLAB_MARIADB_URL:?name a server, or run all of .ci/run}"
apt_install postgresql-client

mvn --batch-mode --quiet --file .ci/readers/pom.xml -Dmdep.outputFile="${scratch:?}/class-path"
export SPLITLAB_CACHE=$PWD/cli/target/cache JAVA_OPTS=${QUICK_JAVA_OPTS:-}
# The cases hold the times that this zone skips and repeats. Spark gets what spark-submit would open, and no tuning.
TZ=Europe/Berlin SPARK_LOCAL_IP=127.0.0.1 java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC @<(grep -e ^--add-opens benchmarks/peers/spark.options) \
  -cp ".ci/readers/target/classes:$(<"$scratch/class-path")" readers.ReadBack cli/target/bin/splitlab .ci/readers "$scratch"
