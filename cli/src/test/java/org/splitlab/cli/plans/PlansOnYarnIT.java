package org.splitlab.cli.plans;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.net.NodeBase;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.cli.YarnCluster;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.formats.Formats;
import org.splitlab.mapcounts.sources.RealPaths;
import org.splitlab.mapcounts.sources.Scenario;

@Tag("slow")
class PlansOnYarnIT {
    private static final Path INPUT = new Path("/plans/input");
    private static final int BLOCK = 1 << 20;

    private static YarnCluster cluster;

    @BeforeAll
    static void writeInput() throws Exception {
        cluster = YarnCluster.shared();
        int[] sizes = {3 * BLOCK + 200_000, BLOCK + 50_000, 700_000, 300_000, 90_000, 0, 2 * BLOCK};
        for (int i = 0; i < sizes.length; i++) {
            short replication = (short) (i == 4 ? 3 : 1 + i % 2);
            try (OutputStream out =
                    cluster.fileSystem().create(new Path(INPUT, "file-" + i), true, 4096, replication, BLOCK)) {
                out.write(
                        ("some words of file " + i + "\n").repeat(sizes[i] / 20).getBytes(UTF_8), 0, sizes[i]);
            }
        }
    }

    @Test
    void aScenarioThatMirrorsTheClusterGivesTheSamePlans(@TempDir java.nio.file.Path directory) throws Exception {
        Configuration conf = cluster.configuration();
        conf.setInt(Setting.SLOTS.key(), 3);
        conf.setInt(Setting.JOB_MAPS.key(), 5);
        java.nio.file.Path scenario = Files.writeString(directory.resolve("mirror.yaml"), mirror(cluster.fileSystem()));
        Source real = new RealPaths(List.of(INPUT)).open(conf);
        Source simulated = new Scenario(scenario).open(conf);
        assertThat(simulated.description()).endsWith("3 nodes in 2 racks");

        for (int maxSize : List.of(400_000, 1_500_000, 3_000_000, 100_000_000)) {
            for (int perRack : List.of(0, 1)) {
                conf.setInt(Setting.MAX_SIZE.key(), maxSize);
                conf.setInt(Setting.MIN_PER_RACK.key(), perRack);
                for (Format format : Formats.choose(real, List.of(), conf)) {
                    assertThat(outline(format.plan(simulated, conf)))
                            .as("%s at %d", format, maxSize)
                            .isEqualTo(outline(format.plan(real, conf)));
                }
                Job job = Job.getInstance(conf);
                FileInputFormat.setInputPaths(job, INPUT);
                assertThat(new CombineTextInputFormat().getSplits(job))
                        .map(split -> split.getLength())
                        .isEqualTo(Formats.COMBINE.plan(simulated, conf).splits().stream()
                                .map(Split::size)
                                .toList());
            }
        }
    }

    @Test
    void predictedEqualsLaunched() throws Exception {
        JsonNode formats = cluster.hadoopJar(
                        "compare",
                        INPUT,
                        "--run",
                        "--format",
                        "multifile-old,combine",
                        "--maps",
                        2,
                        "--max-split-size",
                        "3m",
                        "--json")
                .succeeded()
                .json()
                .get("formats");

        assertThat(formats).hasSize(2).allSatisfy(row -> {
            assertThat(row.has("error")).as("%s", row).isFalse();
            assertThat(row.get("launchedMaps").asInt())
                    .isEqualTo(row.get("maps").asInt())
                    .isGreaterThan(1);
            assertThat(row.get("correct").asBoolean()).isTrue();
        });
    }

    /** A block's hosts come in a new order on every call, so they are compared as a set; and ties between hosts not at all. */
    private static List<String> outline(Plan plan) {
        return plan.splits().stream()
                .map(split -> split.pass()
                        + (plan.format() == Formats.TEXT_OLD ? "" : new TreeSet<>(split.hosts()))
                        + split.chunks().stream()
                                .map(chunk ->
                                        chunk.file().getPath().getName() + ":" + chunk.offset() + "+" + chunk.length())
                                .toList())
                .toList();
    }

    private static String mirror(FileSystem fs) throws IOException {
        Map<String, TreeSet<String>> racks = new TreeMap<>();
        StringBuilder files = new StringBuilder();
        for (FileStatus file : fs.listStatus(INPUT)) {
            List<List<String>> blocks = new ArrayList<>();
            for (BlockLocation block : fs.getFileBlockLocations(file, 0, file.getLen())) {
                blocks.add(List.of(block.getHosts()));
                for (int copy = 0; copy < block.getHosts().length; copy++) {
                    String rack = new NodeBase(block.getTopologyPaths()[copy]).getNetworkLocation();
                    racks.computeIfAbsent(rack, unused -> new TreeSet<>()).add(block.getHosts()[copy]);
                }
            }
            files.append("  - {path: %s, size: %d, blocks: %s}\n"
                    .formatted(file.getPath().toUri().getPath(), file.getLen(), blocks));
        }
        StringBuilder yaml = new StringBuilder("version: 1\nblock-size: " + BLOCK + "\nracks:\n");
        racks.forEach((rack, hosts) -> yaml.append("  " + rack + ": " + hosts + "\n"));
        return yaml + "files:\n" + files;
    }
}
