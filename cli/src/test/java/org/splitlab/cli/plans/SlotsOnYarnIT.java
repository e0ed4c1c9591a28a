package org.splitlab.cli.plans;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.OutputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.splitlab.cli.YarnCluster;
import org.splitlab.formats.files.BalancedCombineInputFormat;
import org.splitlab.formats.files.FileSettings;

/** The cluster has three nodes of 2 GiB, and its maps and application masters take 1 GiB. */
class SlotsOnYarnIT {
    /** As bzip2, 3 MiB is work enough for six maps. It is never read. */
    private static final Path INPUT = new Path("/slots/text.bz2");

    private static YarnCluster cluster;

    @BeforeAll
    static void writeInput() throws Exception {
        cluster = YarnCluster.shared();
        try (OutputStream out = cluster.fileSystem().create(INPUT)) {
            out.write(new byte[3 << 20]);
        }
    }

    @Test
    void explainNamesTheQueue() throws Exception {
        JsonNode plan = cluster.launcher("explain", "--json", "-Dmapreduce.job.ubertask.maxbytes=1000000", INPUT)
                .succeeded()
                .json();

        assertThat(plan.get("maps").asInt()).isEqualTo(5);
        assertThat(plan.at("/steps/0").asText())
                .isEqualTo("It plans for 5 slots (YARN queue root.default: 3 nodes with 6,144 MiB, less the "
                        + "application master, at 1,024 MiB a map).");
    }

    @Test
    void anInputWithinTheLimitsOfAnUberJobGetsOneMap() throws Exception {
        assertThat(cluster.launcher("explain", INPUT).succeeded().out())
                .contains("It aims for 1 map", "uber job")
                .doesNotContain("Aim for 5");
    }

    @Test
    void aUsersJobCountsItsOwnContainers() throws Exception {
        Job job = Job.getInstance(cluster.configuration());
        FileInputFormat.setInputPaths(job, INPUT);
        FileSettings.setExactOffsets(job, false);
        job.getConfiguration().setInt(MRJobConfig.MAP_MEMORY_MB, 1500);

        assertThat(new BalancedCombineInputFormat().getSplits(job)).hasSize(2);
    }
}
