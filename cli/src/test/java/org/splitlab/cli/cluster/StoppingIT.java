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

/** A cluster of its own, which is ended in each way. */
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
            endAndFindNothingLeft(cluster, () -> {
                ProcessHandle daemons = YarnCluster.daemonsOf(cluster);
                cluster.process().destroyForcibly();
                daemons.destroyForcibly();
            });
        }
    }

    private Result endWhileAJobRuns(Packaged cluster, Runnable end) throws Exception {
        String output = "out" + cluster.process().pid();
        try (PausedJob job = new PausedJob(directory(), temp, 100_000, "text.passthrough", output)) {
            ProcessHandle task = job.awaitPause();
            assertThat(cluster.process().descendants()).contains(task);
            return endAndFindNothingLeft(cluster, end);
        }
    }

    private Result endAndFindNothingLeft(Packaged cluster, Runnable end) throws Exception {
        Path containers = directory().resolve("logs/containers");
        Path scratch = containers.toRealPath().getParent();
        List<ProcessHandle> processes = cluster.process().descendants().toList();

        end.run();

        Result result = cluster.await();
        for (int wait = 0; wait < 200 && processes.stream().anyMatch(StoppingIT::runs); wait++) {
            Thread.sleep(100);
        }
        assertThat(processes).noneMatch(StoppingIT::runs);
        assertThat(List.of(scratch, Path.of(scratch + ".lock"))).noneMatch(Files::exists);
        assertThat(Files.isSymbolicLink(containers)).isFalse();
        return result;
    }

    private static List<Integer> webPortsOf(Packaged cluster) throws IOException {
        return ListeningPort.of(YarnCluster.daemonsOf(cluster)).stream()
                .map(ListeningPort::number)
                .filter(port -> port < 32_000)
                .sorted()
                .toList();
    }

    /** A process that has ended, but that nothing has reaped yet, is still alive to Java and has no command. */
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
