package stores;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Arguments: the directory of the built product, that of S3A's jars, and a scratch directory. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        try {
            check(args[0], args[1], Path.of(args[2]));
            System.exit(0);
        } catch (Exception | AssertionError e) {
            e.printStackTrace();
            System.exit(1);
        }
    }

    private static void check(String home, String jars, Path scratch) throws Exception {
        Bucket bucket = new Bucket();
        Gateway gateway = new Gateway(bucket.port());
        Splitlab bare = new Splitlab(List.of(home + "/bin/splitlab"), Map.of(), gateway.port(), scratch);
        Splitlab splitlab = bare.with(Map.of("HADOOP_CLASSPATH", jars + "/*"));
        List<String> runJar = List.of(
                "java",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                home + "/lib/*:" + jars + "/*",
                "org.apache.hadoop.util.RunJar",
                home + "/splitlab.jar");
        String libjars = "-libjars " + jars + "/*";

        Jobs jobs = new Jobs(bucket, gateway);
        jobs.writeInput();
        jobs.wordCount(new Splitlab(runJar, Map.of(), gateway.port(), scratch), "--overwrite", "counts", 1);
        jobs.importTable(bare, libjars, "orders", 1);
        Expect.contains(splitlab.run(0, "fs", "-cat s3a://lake/counts/part-*"), "be\t120");
        checkMessages(bare, splitlab, jars);
        Plans.check(splitlab, bucket, gateway);
        new Replacing(splitlab, bucket, gateway).check();
        new Increments(splitlab, bucket, gateway).check();

        Process cluster = startCluster(home, scratch);
        try {
            Splitlab onYarn = bare.with(Map.of("HADOOP_CONF_DIR", scratch + "/cluster"));
            jobs.wordCount(onYarn, libjars, "yarn/counts", 2);
            jobs.importTable(onYarn, libjars + " -Dfs.s3a.committer.name=magic", "yarn/orders", 1);
            String saved = onYarn.run(0, "fs", "-cat /tmp/staging/history/{done_intermediate,done/*/*/*}/*/*_conf.xml");
            Expect.contains(saved, "fs.s3a.endpoint.region");
        } finally {
            cluster.destroy();
            cluster.waitFor();
        }
    }

    private static void checkMessages(Splitlab bare, Splitlab splitlab, String jars) throws Exception {
        String[] remedy = {"needs hadoop-aws", "-libjars", "HADOOP_CLASSPATH"};
        Expect.contains(bare.run(1, "wordcount", "s3a://lake/in never"), remedy);
        Expect.contains(bare.run(1, "fs", "-ls s3a://lake/in"), remedy);
        Expect.contains(
                bare.run(1, "explain", "-libjars " + jars + "/hadoop-aws-3.5.0.jar s3a://lake/in"),
                "needs the AWS SDK");
        Expect.contains(bare.run(1, "import", "--target-dir s3://lake/never"), "Write s3a://");
        Expect.contains(bare.run(2, "explain", "s3a://me:" + Bucket.SECRET_KEY + "@lake/in"), "can't hold keys");
        Expect.contains(splitlab.run(1, "explain", "s3a://pond/in"), "The bucket s3a://pond doesn't exist");
        Expect.contains(
                splitlab.run(
                        1, "import", "-Dfs.s3a.secret.key=" + Bucket.SECRET_KEY + "x --target-dir s3a://lake/never"),
                "denied access",
                "fs.s3a.secret.key");
    }

    private static Process startCluster(String home, Path scratch) throws Exception {
        Path printed = scratch.resolve("cluster.txt");
        Process cluster = new ProcessBuilder(home + "/bin/splitlab", "cluster", scratch + "/cluster", "--nodes", "1")
                .redirectErrorStream(true)
                .redirectOutput(printed.toFile())
                .start();
        while (!Files.readString(printed).contains("HADOOP_CONF_DIR")) {
            Expect.that(cluster.isAlive(), "a cluster, but it said:\n" + Files.readString(printed));
            Thread.sleep(200);
        }
        return cluster;
    }
}
