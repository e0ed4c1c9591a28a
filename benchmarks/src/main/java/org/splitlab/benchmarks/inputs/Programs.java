package org.splitlab.benchmarks.inputs;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.splitlab.benchmarks.peers.DuckDb;

/** How each program is started, with the settings that it has in every case. */
public record Programs(Workbench bench) {
    public static final int CORES = Runtime.getRuntime().availableProcessors();

    /** Out of the box local mode runs one map at a time, and looks every five seconds whether the job has ended. */
    public static final List<String> LOCAL_MODE_TUNING = List.of(
            "-Dmapreduce.local.map.tasks.maximum=" + CORES,
            "-Dmapreduce.client.completion.pollinterval=20",
            "-Dmapreduce.client.progressmonitor.pollinterval=20",
            "-Dio.file.buffer.size=131072");

    private static final List<String> JAVA =
            line(Path.of(System.getProperty("java.home"), "bin", "java"), "-XX:+UseParallelGC");

    /** Joins words, and lists of words, into one command line. */
    public static List<String> line(Object... parts) {
        return Arrays.stream(parts)
                .flatMap(part -> part instanceof List<?> words ? words.stream() : Stream.of(part))
                .map(String::valueOf)
                .toList();
    }

    public List<String> splitlab(Object... arguments) {
        return line(bench.checkout().resolve("splitlab"), line(arguments));
    }

    public Path splitlabJar() {
        return bench.checkout().resolve("cli/target/splitlab.jar");
    }

    public Path samplesJar() {
        return bench.checkout().resolve("samples/target/splitlab-samples.jar");
    }

    public Path examplesJar() throws Exception {
        return bench.peer("examples").resolve("hadoop-mapreduce-examples-3.4.2.jar");
    }

    /** A main class on the very Hadoop that splitlab embeds. */
    public List<String> onHadoop(List<String> classPath, String mainClass, Object... arguments) {
        return java(
                line(classPath, bench.checkout().resolve("cli/target/lib/*")),
                "-Dlog4j.configuration=" + System.getProperty("log4j.configuration"),
                mainClass,
                line(arguments));
    }

    /** What the {@code hadoop jar} script runs. */
    public List<String> hadoopJar(List<String> classPath, Path jar, Object... arguments) {
        return onHadoop(classPath, "org.apache.hadoop.util.RunJar", jar, line(arguments));
    }

    public List<String> spark(List<String> settings, Class<?> program, Object... arguments) throws Exception {
        List<String> options = line(
                "@" + bench.checkout().resolve("benchmarks/peers/spark.options"),
                "-Dspark.sql.shuffle.partitions=" + CORES,
                settings);
        return java(line(ownClasses(), jars("spark"), jars("drivers")), options, program.getName(), line(arguments));
    }

    public List<String> duckDb(String sql) throws Exception {
        return java(line(ownClasses(), jars("duckdb")), DuckDb.class.getName(), sql);
    }

    public List<String> java(List<String> classPath, Object... arguments) {
        return line(JAVA, "-cp", String.join(":", classPath), line(arguments));
    }

    public Path ownClasses() {
        return bench.checkout().resolve("benchmarks/target/classes");
    }

    public Path jars(String peer) throws Exception {
        return bench.peer(peer).resolve("*");
    }
}
