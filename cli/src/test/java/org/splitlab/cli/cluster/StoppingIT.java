package org.splitlab.cli.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.cli.Packaged;
import org.splitlab.cli.Packaged.Result;
import org.splitlab.cli.YarnCluster;

/** A cluster of its own, which is ended in each way while a job runs. */
@Tag("slow")
@EnabledOnOs(OS.LINUX)
class StoppingIT {
    private static final String TEXT = "to be or not to be\n".repeat(10_000);

    @TempDir
    Path temp;

    @Test
    void nothingIsLeftBehindAndFilesAndLogsAreKept() throws Exception {
        Path text = Files.writeString(temp.resolve("text.passthrough"), TEXT);
        List<Integer> webPorts;
        try (Packaged cluster = start()) {
            webPorts = webPortsOf(cluster);
            client("fs", "-put", text).succeeded();
            Result stopped = endWhileAJobRuns(cluster, () -> cluster.process().destroy());

            assertThat(stopped.err()).doesNotContain("splitlab:");
        }
        String job = Pattern.compile("application_\\d+_0001")
                .matcher(Files.readString(directory().resolve("logs/cluster.log")))
                .results()
                .findFirst()
                .orElseThrow()
                .group();
        assertThat(client("wordcount", "in", "out").err())
                .matches("splitlab: Cannot reach the cluster at localhost:\\d+. Start it, .* on this machine.\n");

        try (Packaged cluster = start()) {
            assertThat(webPortsOf(cluster))
                    .as("which the history links to")
                    .hasSize(3)
                    .isEqualTo(webPorts);
            assertThat(client("logs", job).succeeded().out()).contains("Processing split", "text.passthrough");
            client("fs", "-put", text, "second").succeeded();
            Result killed = endWhileAJobRuns(
                    cluster, () -> YarnCluster.daemonsOf(cluster).destroyForcibly());

            assertThat(killed.err()).contains("The cluster ended by itself");
        }

        try (Packaged cluster = start()) {
            assertThat(client("fs", "-cat", "second").succeeded().out()).isEqualTo(TEXT);
            endWhileAJobRuns(cluster, () -> {
                ProcessHandle daemons = YarnCluster.daemonsOf(cluster);
                cluster.process().destroyForcibly();
                daemons.destroyForcibly();
            });
        }
    }

    private Result endWhileAJobRuns(Packaged cluster, Runnable end) throws Exception {
        Path containers = directory().resolve("logs/containers");
        Path scratch = containers.toRealPath().getParent();
        try (PausedJob job = new PausedJob(
                directory(),
                temp,
                100_000,
                "text.passthrough",
                "out" + cluster.process().pid())) {
            ProcessHandle task = job.awaitPause();
            List<ProcessHandle> processes = cluster.process().descendants().toList();
            assertThat(processes).contains(task);

            end.run();

            Result result = cluster.await();
            // A process that has ended, but that nothing has reaped yet, is still alive to Java and has no command.
            for (int wait = 0; wait < 100 && processes.stream().anyMatch(StoppingIT::runs); wait++) {
                Thread.sleep(100);
            }
            assertThat(processes).noneMatch(StoppingIT::runs);
            assertThat(List.of(scratch, Path.of(scratch + ".lock"))).noneMatch(Files::exists);
            assertThat(Files.isSymbolicLink(containers)).isFalse();
            return result;
        }
    }

    private static List<Integer> webPortsOf(Packaged cluster) throws IOException {
        return ListeningPort.of(YarnCluster.daemonsOf(cluster)).stream()
                .map(ListeningPort::number)
                .filter(port -> port < 32_000)
                .sorted()
                .toList();
    }

    private static boolean runs(ProcessHandle process) {
        return process.info().command().isPresent();
    }

    private Path directory() {
        return temp.resolve("cluster");
    }

    private Packaged start() throws IOException, InterruptedException {
        Packaged cluster = new Packaged(Packaged.launcher("cluster", directory(), "--nodes", 1));
        cluster.awaitOut("Ctrl-C");
        return cluster;
    }

    private Packaged.Result client(Object... arguments) throws IOException, InterruptedException {
        ProcessBuilder command = Packaged.launcher(arguments);
        command.environment().put("HADOOP_CONF_DIR", directory().toString());
        return Packaged.run(command);
    }
}
