# shellcheck shell=bash
# The commands on s3a://, against an S3 server on loopback that counts their requests, refuses some, and kills runs.
# With KILL_AT_EVERY_WRITE=true it kills a run at each of its writes, which takes a few minutes more.
apt_install zip

export SPLITLAB_CACHE=$PWD/cli/target/cache
jars=${scratch:?}/s3a
mvn --batch-mode --quiet --file .ci/object-stores/pom.xml -Ds3a.jars="$jars" -Dmdep.outputFile="$scratch/class-path"
# Nearly all of the SDK's 650 MB is for services other than S3, STS and KMS, and YARN would copy it for each job.
zip -qd "$jars"/bundle-*.jar 'software/amazon/awssdk/services/[a-jl-rt-z]*' 'software/amazon/awssdk/services/s[a-su-z]*'

AWS_EC2_METADATA_DISABLED=true java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp ".ci/object-stores/target/classes:$(<"$scratch/class-path")" \
  stores.Main "$PWD/cli/target" "$jars" "$scratch"
