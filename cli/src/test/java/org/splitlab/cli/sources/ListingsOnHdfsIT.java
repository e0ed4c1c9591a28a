package org.splitlab.cli.sources;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.SafeModeAction;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.cli.Packaged;
import org.splitlab.cli.Run;
import org.splitlab.cli.YarnCluster;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.formats.Formats;
import org.splitlab.mapcounts.sources.ClusterSpec;
import org.splitlab.mapcounts.sources.RealPaths;
import org.splitlab.mapcounts.sources.SavedListing;

/** The output of the real {@code fsck} and {@code oiv}, against the files that they describe. */
@Tag("slow")
class ListingsOnHdfsIT {
    private static final Path INPUT = new Path("/listings/table");
    private static final int BLOCK = 1 << 20;
    private static final List<Format> BY_SIZE_ALONE = List.of(Formats.TEXT, Formats.TEXT_OLD, Formats.MULTIFILE_OLD);

    @TempDir
    static java.nio.file.Path directory;

    private static YarnCluster cluster;
    private static DistributedFileSystem hdfs;
    private static String locations;

    @BeforeAll
    static void writeInput() throws Exception {
        cluster = YarnCluster.shared();
        hdfs = (DistributedFileSystem) cluster.fileSystem();
        write("day=2/two  words.txt", 3 * BLOCK + 200_000, 2, BLOCK);
        write("day=2/a,\"quoted\".txt", 5 * BLOCK, 1, 2 * BLOCK);
        write("day=2/whole.gz", 2 * BLOCK + 1, 3, BLOCK);
        write("day=1/café", BLOCK + 50_000, 2, BLOCK);
        write("day=1/cafe", 0, 1, BLOCK);
        write("day=1.txt", 700_000, 1, BLOCK);
        write("day=1/under-replicated", 300_000, 5, BLOCK);
        write("day=1/_temporary/part", 100, 1, BLOCK);
        hdfs.enableErasureCodingPolicy("XOR-2-1-1024k");
        hdfs.mkdirs(new Path(INPUT, "day=3"));
        hdfs.setErasureCodingPolicy(new Path(INPUT, "day=3"), "XOR-2-1-1024k");
        write("day=3/striped", 6 * BLOCK, 1, BLOCK);
        locations = tool("DFSck", INPUT, "-files", "-blocks", "-locations");
    }

    @Test
    void withHostNamesEveryPlanIsTheLiveOne() throws Exception {
        Source saved = open(locations + tool("DFSAdmin", "-report"));

        assertThat(saved.description()).endsWith("MiB, on 3 nodes in 2 racks");
        assertSamePlans(
                saved,
                Stream.concat(BY_SIZE_ALONE.stream(), Stream.of(Formats.COMBINE, Formats.COMBINE_BALANCED))
                        .toList());
        assertThat(hostsOfSplits(saved)).isEqualTo(hostsOfSplits(live()));
    }

    /** Which blocks a combine format puts together depends on the nodes' names. */
    @Test
    void fsckAloneTellsNodesApartByTheirPorts() throws Exception {
        Source saved = open(tool("DFSck", INPUT, "-files", "-blocks", "-racks"));

        assertThat(saved.description()).endsWith("on 3 nodes in 2 racks");
        assertThat(open(locations).description()).endsWith("on 3 nodes in 1 rack");
        assertSamePlans(saved, BY_SIZE_ALONE);
        assertThat(Formats.COMBINE_BALANCED.countMaps(saved, conf()))
                .isEqualTo(Formats.COMBINE_BALANCED.countMaps(live(), conf()));
    }

    @Test
    void aFileThatIsBeingWrittenIsListedOrMissed() throws Exception {
        try (FSDataOutputStream out = hdfs.create(new Path("/listings/open/log"), true, 4096, (short) 1, BLOCK)) {
            out.write(new byte[BLOCK + 10]);
            out.hflush();

            Source saved = open(tool("DFSck", "/listings/open", "-files", "-blocks", "-locations", "-openforwrite"));

            assertThat(saved.size())
                    .isEqualTo(
                            hdfs.getFileStatus(new Path("/listings/open/log")).getLen());
            assertThat(saved.notices()).anyMatch(notice -> notice.contains("1 file being written"));
        }
    }

    @Test
    void theFsimageGivesTheLiveSplitsAndSmallFiles() throws Exception {
        hdfs.setSafeMode(SafeModeAction.ENTER);
        try {
            hdfs.saveNamespace();
        } finally {
            hdfs.setSafeMode(SafeModeAction.LEAVE);
        }
        java.nio.file.Path all = directory.resolve("fsimage.tsv");
        tool("offlineImageViewer.OfflineImageViewerPB", "-p", "Delimited", "-i", newestImage(), "-o", all);
        java.nio.file.Path table = Files.write(
                directory.resolve("table.tsv"),
                Files.readAllLines(all).stream()
                        .filter(line -> line.contains(INPUT.toString()))
                        .toList());

        assertSamePlans(new SavedListing(table, ClusterSpec.DEFAULT).open(conf()), BY_SIZE_ALONE);
        String live = tableIn(
                cluster.launcher("small-files", INPUT, "--json").succeeded().json());
        assertThat(live).isEqualTo("8 files, 4 after merging");
        assertThat(tableIn(Run.of("small-files", "--listing", all, "--json").json()))
                .isEqualTo(live);
        assertThat(tableIn(Run.of("small-files", "--listing", save(locations), "--json")
                        .json()))
                .isEqualTo(live);
    }

    @Test
    void aBaselineOfFscksOutputSeesABlockMove() throws Exception {
        java.nio.file.Path listing = save(locations);
        java.nio.file.Path baseline = directory.resolve("baseline.json");
        Run.of("baseline", "record", baseline, "--listing", listing).succeeded();
        Run.of("baseline", "check", baseline).succeeded();

        Files.writeString(listing, locations.replace("Storage[127.0.0.1", "Storage[127.0.0.2"));

        assertThat(Run.of("baseline", "check", baseline).exitCode()).isEqualTo(5);
    }

    private static String tableIn(JsonNode found) {
        for (JsonNode row : found.get("directories")) {
            if (row.get("path").asText().endsWith(INPUT.toString())) {
                return row.get("files") + " files, " + row.get("targetFiles") + " after merging";
            }
        }
        return "none";
    }

    private static void assertSamePlans(Source saved, List<Format> formats) throws IOException {
        Source live = live();
        Configuration conf = conf();
        for (int maxSize : List.of(400_000, 1_500_000, 3_000_000, 100_000_000)) {
            conf.setInt(Setting.MAX_SIZE.key(), maxSize);
            for (Format format : formats) {
                assertThat(chunks(format.plan(saved, conf)))
                        .as("%s at %d", format, maxSize)
                        .isEqualTo(chunks(format.plan(live, conf)));
            }
        }
    }

    private static List<List<String>> chunks(Plan plan) {
        return plan.splits().stream()
                .map(split -> split.chunks().stream()
                        .map(chunk ->
                                chunk.file().getPath().toUri().getPath() + ":" + chunk.offset() + "+" + chunk.length())
                        .toList())
                .toList();
    }

    private static List<Set<String>> hostsOfSplits(Source source) throws IOException {
        return Formats.TEXT.plan(source, conf()).splits().stream()
                .map(split -> Set.copyOf(split.hosts()))
                .toList();
    }

    private static Configuration conf() {
        Configuration conf = cluster.configuration();
        conf.setInt(Setting.SLOTS.key(), 3);
        conf.setInt(Setting.JOB_MAPS.key(), 5);
        conf.setBoolean(Setting.RECURSIVE.key(), true);
        return conf;
    }

    private static Source live() throws IOException {
        return new RealPaths(List.of(INPUT)).open(conf());
    }

    private static Source open(String listing) throws IOException {
        return new SavedListing(save(listing), ClusterSpec.DEFAULT).open(conf());
    }

    private static java.nio.file.Path save(String listing) throws IOException {
        return Files.writeString(Files.createTempFile(directory, "fsck", ".txt"), listing);
    }

    private static void write(String name, int size, int replication, int blockSize) throws IOException {
        try (OutputStream out = hdfs.create(new Path(INPUT, name), true, 4096, (short) replication, blockSize)) {
            out.write(new byte[size]);
        }
    }

    private static java.nio.file.Path newestImage() throws IOException {
        try (Stream<java.nio.file.Path> files = Files.walk(cluster.directory())) {
            return files.filter(file -> file.getFileName().toString().matches("fsimage_\\d+"))
                    .max(Comparator.comparing(java.nio.file.Path::getFileName))
                    .orElseThrow();
        }
    }

    /** What the {@code hdfs} script runs. */
    private static String tool(String name, Object... arguments) throws IOException, InterruptedException {
        List<String> java = List.of(
                System.getProperty("java.home") + "/bin/java",
                "-XX:TieredStopAtLevel=1",
                "-Dfile.encoding=UTF-8",
                "-Dstdout.encoding=UTF-8",
                "-cp",
                cluster.directory() + ":" + Packaged.HOME.resolve("cluster/*"),
                "org.apache.hadoop.hdfs.tools." + name);
        return Packaged.run(Packaged.command(java, arguments)).succeeded().out();
    }
}
