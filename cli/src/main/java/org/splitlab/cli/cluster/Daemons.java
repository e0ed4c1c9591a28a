package org.splitlab.cli.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.IOUtils;
import org.splitlab.cli.Installation;

/** The cluster's own JVM. Its jars, in the {@code cluster} directory beside ours, are on no other class path. */
final class Daemons {
    private final Process process;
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
                "--add-opens=java.base/java.lang=ALL-UNNAMED",
                "-Djava.net.preferIPv4Stack=true",
                "-Djava.io.tmpdir=" + scratch,
                "-Dlog4j.configuration=org/splitlab/cluster/log4j.properties",
                "-cp",
                jars + "/*:" + jars + "/minicluster/*",
                "org.splitlab.cluster.ClusterProcess",
                directory.path().toString(),
                String.valueOf(nodes),
                String.valueOf(racks)));
        command.addAll(settings);
        log = directory.log();
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(directory.path().toFile()).redirectError(log.toFile());
        // Containers inherit these, and must not find another Hadoop through them.
        builder.environment().keySet().removeIf(name -> name.startsWith("HADOOP_"));
        builder.environment().put("JAVA_HOME", javaHome);
        process = builder.start();
    }

    /** Returns false if they were told to stop first. */
    boolean awaitReady() throws IOException {
        String reply = process.inputReader(UTF_8).readLine();
        if (!"ready".equals(reply) && !stopping) {
            throw new IOException(
                    "The cluster did not start" + (reply == null ? "" : ": " + reply) + "\nIts log is " + log);
        }
        return !stopping;
    }

    void awaitEnd() throws IOException, InterruptedException {
        int exitCode = process.waitFor();
        if (!stopping) {
            throw new IOException("The cluster ended by itself, with exit code " + exitCode + ". Its log is " + log);
        }
    }

    /** Returns once the daemons and their containers are gone. */
    void stop() {
        stopping = true;
        IOUtils.closeStream(process.getOutputStream());
        process.onExit().join();
    }
}
