package org.splitlab.cli.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hdfs.DFSUtilClient;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.hdfs.protocol.DatanodeInfo;
import org.apache.hadoop.io.compress.PassthroughCodec;
import org.apache.hadoop.mapreduce.JobCounter;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.cli.YarnCluster;
import org.splitlab.testdata.TextGenerator;
import org.splitlab.testdata.TextSpec;

/** This damages the shared cluster, so it runs after every other class. */
@Order(Integer.MAX_VALUE)
@Tag("slow")
class ClusterFaultsIT {
    private static final int BYTES = 8 << 20;

    private final YarnCluster cluster = YarnCluster.shared();
    private final DistributedFileSystem hdfs = (DistributedFileSystem) cluster.fileSystem();

    @TempDir
    java.nio.file.Path temp;

    ClusterFaultsIT() throws IOException, InterruptedException {}

    @Test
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

        try (PausedJob job = new PausedJob(
                cluster.directory(),
                temp,
                BYTES / 2,
                "-Dmapreduce.job.ubertask.enable=false",
                // The job needs its own files after the DataNode has stopped.
                "-Dmapreduce.client.submit.file.replication=3",
                "/faults/text" + PassthroughCodec.DEFAULT_EXTENSION,
                "/faults/counts")) {
            ProcessHandle firstAttempt = job.awaitPause();
            firstAttempt.destroyForcibly();
            firstAttempt.onExit().join();
            job.resume();

            job.awaitPause();
            stopADataNode();
            job.resume();
            job.await().succeeded();
        }

        assertThat(cluster.read(new Path("/faults/counts/part-r-00000")))
                .isEqualTo(cluster.read(new Path(input, TextGenerator.EXPECTED_COUNTS)));
        assertThat(cluster.counterOfLastJob(JobCounter.TOTAL_LAUNCHED_MAPS)).isEqualTo(2);
        assertThat(cluster.logsOfLastJob())
                .as("a map that met the stopped node")
                .contains("Failed to connect to");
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
