# shellcheck shell=bash
# From the unpacked package alone: baselines of jobs that we didn't write hold in another checkout, on another Hadoop.

old_hadoop=$(.ci/hadoop-class-path 3.3.6)
mkdir "${scratch:?}/project"
tar -xzf cli/target/splitlab-*-bin.tar.gz -C "$scratch"
cp "$(.ci/examples-jar)" "$scratch/project/examples.jar"
PATH=$(echo "$scratch"/splitlab-*/bin):$PATH
# No directory can be made there, which spares the launcher its rehearsal.
export SPLITLAB_CACHE=/dev/null/cache JAVA_OPTS=$QUICK_JAVA_OPTS
cd "$scratch/project" || exit

splitlab generate text books --files 6 --size 20k >/dev/null
splitlab jar examples.jar teragen 1000 rows
splitlab baseline record formats.json books --format text,combine
splitlab baseline record orders.json --table orders --format db-balanced
splitlab baseline record grep.json --jar examples.jar -- grep books '{output}' 'e[a-z]'
splitlab baseline record terasort.json --jar examples.jar -- terasort "$PWD/rows" '{output}'

cd .. && mv project checkout
splitlab baseline check checkout --hadoop-classpath "$old_hadoop" --junit report.xml 2>notices.txt
[ "$(grep -c 'checking on Hadoop 3.3.6' notices.txt)" = 4 ]
[ "$(grep -c '<testsuite name' report.xml)" = 4 ]

# As `hadoop jar` starts it. More part files of binary records change the plan, and not the output.
status=0
java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp "$old_hadoop" org.apache.hadoop.util.RunJar splitlab-*/splitlab.jar \
  baseline check checkout/terasort.json -D mapreduce.job.reduces=3 || status=$?
[ "$status" = 4 ]
