package org.splitlab.cli.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hdfs.DFSUtilClient;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.hdfs.protocol.DatanodeInfo;
import org.apache.hadoop.io.compress.PassthroughCodec;
import org.apache.hadoop.mapreduce.JobCounter;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.cli.Packaged;
import org.splitlab.cli.YarnCluster;
import org.splitlab.testdata.TextGenerator;
import org.splitlab.testdata.TextSpec;

/** These damage the shared cluster and then stop it, so they run after every other class. */
@Order(Integer.MAX_VALUE)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Tag("slow")
class ClusterFaultsIT {
    private static final int BYTES = 8 << 20;

    private final YarnCluster cluster = YarnCluster.shared();
    private final DistributedFileSystem hdfs = (DistributedFileSystem) cluster.fileSystem();

    @TempDir
    java.nio.file.Path temp;

    ClusterFaultsIT() throws IOException, InterruptedException {}

    @Test
    @Order(1)
    void countsSurviveAKilledMapAndAStoppedDataNode() throws Exception {
        Path input = new Path("/faults/text");
        TextGenerator.generate(TextSpec.plain(1, BYTES, 5), hdfs, input);
        // Each of the many blocks is read from any of the three nodes, so some reads are sure to meet the stopped one.
        try (var in = hdfs.open(new Path(input, "text-00000.txt"));
                var out = hdfs.create(
                        new Path("/faults/text" + PassthroughCodec.DEFAULT_EXTENSION),
                        false,
                        4096,
                        (short) 3,
                        BYTES / 64)) {
            in.transferTo(out);
        }
        File pauses = Files.createDirectory(temp.resolve("pauses")).toFile();

        try (Packaged job = new Packaged(cluster.hadoopJarCommand(
                "wordcount",
                "-libjars",
                Packaged.jarOf(PausingCodec.class, temp.resolve("codec.jar")),
                // The job needs its own files after the DataNode has stopped.
                "-Dmapreduce.client.submit.file.replication=3",
                "-Dio.compression.codecs=" + PausingCodec.class.getName(),
                "-D" + PausingCodec.DIRECTORY + "=" + pauses,
                "-D" + PausingCodec.AFTER_BYTES + "=" + BYTES / 2,
                "/faults/text" + PassthroughCodec.DEFAULT_EXTENSION,
                "/faults/counts"))) {
            File firstAttempt = awaitPause(pauses, job);
            ProcessHandle task =
                    ProcessHandle.of(Long.parseLong(firstAttempt.getName())).orElseThrow();
            task.destroyForcibly();
            task.onExit().join();
            Files.delete(firstAttempt.toPath());

            File secondAttempt = awaitPause(pauses, job);
            stopADataNode();
            Files.delete(secondAttempt.toPath());
            job.await().succeeded();
        }

        assertThat(cluster.read(new Path("/faults/counts/part-r-00000")))
                .isEqualTo(cluster.read(new Path(input, TextGenerator.EXPECTED_COUNTS)));
        assertThat(cluster.counterOfLastJob(JobCounter.TOTAL_LAUNCHED_MAPS)).isEqualTo(2);
        assertThat(cluster.logs())
                .as("a map that met the stopped node")
                .filteredOn(log -> log.endsWith("syslog"))
                .anySatisfy(log -> assertThat(log).content().contains("Failed to connect to"));
    }

    /** The job's application master lingers for five seconds, so there is a container to stop as well. */
    @Test
    @Order(2)
    void stoppingLeavesNoProcessAndNoScratchFiles() throws Exception {
        Process command = cluster.process().process();
        List<ProcessHandle> descendants = command.descendants().toList();
        java.nio.file.Path scratch =
                cluster.directory().resolve("logs/containers").toRealPath().getParent();

        command.destroy();

        assertThat(cluster.process().await().err()).doesNotContain("splitlab:");
        // A process that has ended, but that nothing has reaped yet, is still alive to Java and has no command.
        assertThat(descendants)
                .isNotEmpty()
                .noneMatch(process -> process.info().command().isPresent());
        assertThat(scratch).doesNotExist();
        assertThat(cluster.directory().resolve("hdfs/names/current/VERSION")).exists();
    }

    private static File awaitPause(File pauses, Packaged job) throws Exception {
        while (pauses.list().length == 0) {
            if (!job.process().isAlive()) {
                throw new AssertionError("No task paused: " + job.await());
            }
            Thread.sleep(50);
        }
        return pauses.listFiles()[0];
    }

    private void stopADataNode() throws Exception {
        DatanodeInfo node = hdfs.getDataNodeStats()[0];
        DFSUtilClient.createClientDatanodeProtocolProxy(node, hdfs.getConf(), 10_000, false)
                .shutdownDatanode(false);
        // It first lingers for a second, to answer this call.
        while (!Files.readString(cluster.directory().resolve("logs/cluster.log"))
                .contains("Stopping server on " + node.getIpcPort())) {
            Thread.sleep(100);
        }
    }
}
