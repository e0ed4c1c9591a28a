package org.splitlab.cli.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.IOUtils;
import org.splitlab.cli.Installation;

/**
 * The cluster's own JVM, and a shell that cleans up after it. The JVM's jars, in the {@code cluster} directory beside
 * ours, are on no other class path.
 */
final class Daemons {
    private static final int SECONDS_TO_STOP = 8;

    private final Process jvm;
    private final Process cleanup;
    private final Path log;
    private volatile boolean stopping;

    Daemons(ClusterDirectory directory, Path scratch, int nodes, int racks, List<String> settings) throws IOException {
        String javaHome = System.getProperty("java.home");
        Path jars = Installation.directory("cluster");
        List<String> command = new ArrayList<>(List.of(
                javaHome + "/bin/java",
                "-Xmx1g",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "--add-opens=java.base/java.lang=ALL-UNNAMED",
                "--add-opens=java.base/java.net=ALL-UNNAMED",
                "-Djava.net.preferIPv4Stack=true",
                "-Djava.io.tmpdir=" + scratch,
                "-Dlog4j.configuration=org/splitlab/cluster/log4j.properties",
                "-cp",
                jars + "/first/*:" + jars + "/*:" + jars + "/minicluster/*:" + scratch,
                "org.splitlab.cluster.ClusterProcess",
                directory.path().toString(),
                scratch.toString(),
                String.valueOf(nodes),
                String.valueOf(racks)));
        command.addAll(settings);
        log = directory.log();
        ProcessBuilder daemons =
                new ProcessBuilder(command).directory(directory.path().toFile()).redirectError(log.toFile());
        // Containers inherit these, and must not find another Hadoop, user or realm through them.
        daemons.environment().keySet().removeIf(name -> name.startsWith("HADOOP_") || name.startsWith("KRB5"));
        daemons.environment().put("JAVA_HOME", javaHome);
        List<Process> pipeline = ProcessBuilder.startPipeline(List.of(daemons, cleanup(directory, scratch)));
        jvm = pipeline.get(0);
        cleanup = pipeline.get(1);
    }

    private static ProcessBuilder cleanup(ClusterDirectory directory, Path scratch) throws IOException {
        try (InputStream script = Daemons.class.getResourceAsStream("cleanup.sh")) {
            return new ProcessBuilder(
                            "bash", "-c", new String(script.readAllBytes(), UTF_8), "cleanup", scratch.toString())
                    .directory(directory.path().toFile())
                    .redirectError(ProcessBuilder.Redirect.DISCARD);
        }
    }

    /** Returns false if they were told to stop first. */
    boolean awaitReady() throws IOException {
        String reply = cleanup.inputReader(UTF_8).readLine();
        if (!"ready".equals(reply) && !stopping) {
            throw new IOException(
                    "The cluster did not start" + (reply == null ? "" : ": " + reply) + "\nIts log is " + log);
        }
        return !stopping;
    }

    void awaitEnd() throws IOException, InterruptedException {
        int exitCode = jvm.waitFor();
        cleanup.waitFor();
        if (!stopping) {
            throw new IOException("The cluster ended by itself, with exit code " + exitCode + ". Its log is " + log);
        }
    }

    /** Returns once the daemons, their containers and their temporary files are gone. */
    void stop() {
        stopping = true;
        IOUtils.closeStream(jvm.getOutputStream());
        jvm.onExit().completeOnTimeout(jvm, SECONDS_TO_STOP, SECONDS).join().destroyForcibly();
        cleanup.onExit().join();
    }
}
