# shellcheck shell=bash
# Compares the plans of the formats spark and tez with those of Spark and Tez, on seeded layouts and settings.
mvn --batch-mode --quiet --file .ci/engines/pom.xml -Dmdep.outputFile="${scratch:?}/class-path"

# With a hosts file of its own, Java asks no name server about the layouts' nodes.
echo "127.0.0.1 localhost $(hostname)" >"$scratch/hosts"
SPARK_LOCAL_IP=127.0.0.1 java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms512m -Djdk.net.hosts.file="$scratch/hosts" \
  @<(grep -e ^--add-opens benchmarks/peers/spark.options) -cp ".ci/engines/target/classes:$(<"$scratch/class-path")" \
  engines.CompareWithEngines "$scratch" cli/target/splitlab.jar cli/target/lib/bundled/*.jar cli/target/lib/*.jar
