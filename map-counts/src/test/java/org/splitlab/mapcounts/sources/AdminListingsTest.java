package org.splitlab.mapcounts.sources;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.splitlab.mapcounts.Sources.conf;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.splitlab.formats.InputException;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.files.Blocks;
import org.splitlab.mapcounts.formats.Formats;

/** What the laptop cluster can't print: a sick HDFS, erasure coding, Hadoop 2 and S3. ListingsOnHdfsIT has the real tools. */
class AdminListingsTest {
    static final String FSCK = """
            Connecting to namenode via http://nn:9870/fsck?ugi=hdfs&files=1&blocks=1&locations=1&path=%2F_in
            FSCK started by hdfs (auth:SIMPLE) from /10.0.0.9 for path /_in at Fri Jan 31 12:00:00 UTC 2025

            /_in <dir>
            /_in/_SUCCESS 0 bytes, replicated: replication=3, 0 block(s):  OK

            /_in/a 5 bytes, b 2560 bytes, replicated: replication=2, 3 block(s):  Under replicated BP-1:blk_2_2. Target Replicas is 2 but found 1 live replica(s), 0 decommissioned replica(s), 0 decommissioning replica(s).
             MISSING 1 blocks of total size 512 B
            0. BP-1:blk_1_1 len=1024 Live_repl=2  [DatanodeInfoWithStorage[10.0.0.1:9866,DS-a,DISK], DatanodeInfoWithStorage[10.0.0.2:9866,DS-b,SSD]]
            1. BP-1:blk_2_2 len=1024 Live_repl=1  [DatanodeInfoWithStorage[10.0.0.2:9867,DS-c,DISK](LIVE), DatanodeInfoWithStorage[10.0.0.1:9866,DS-a,DISK](CORRUPT)]
            2. BP-1:blk_3_3 len=512 MISSING!

            /_in/corrupt 10 bytes, replicated: replication=1, 1 block(s):\s
            /_in/corrupt: CORRUPT blockpool BP-1 block blk_4
             CORRUPT 1 blocks of total size 10 B
            0. BP-1:blk_4_4 len=10 Live_repl=0  [DatanodeInfoWithStorage[10.0.0.1:9866,DS-a,DISK](CORRUPT)]

            /_in/link <symlink>
            /_in/sub <dir>
            /_in/sub/striped 3000 bytes, erasure-coded: policy=XOR-2-1-1024k, 2 block(s):  OK
            0. BP-1:blk_-92_5 len=2048 Live_repl=2  [blk_-92:DatanodeInfoWithStorage[10.0.0.1:9866,DS-a,DISK], blk_-91:DatanodeInfoWithStorage[10.0.0.2:9866,DS-b,DISK]]
            1. BP-1:blk_-76_6 len=952 Live_repl=1  [blk_-76:DatanodeInfoWithStorage[10.0.0.1:9866,DS-a,DISK]]


            Status: CORRUPT
             Number of data-nodes:\t3

            Replicated Blocks:
             Total files:\t3 (Files currently being written: 2)

            Erasure Coded Block Groups:
             Total files:\t1
            FSCK ended at Fri Jan 31 12:00:00 UTC 2025 in 3 milliseconds


            The filesystem under path '/_in' is CORRUPT
            """;

    static final String OIV = """
            Path\tReplication\tModificationTime\tAccessTime\tPreferredBlockSize\tBlocksCount\tFileSize\tNSQUOTA\tDSQUOTA\tPermission\tUserName\tGroupName
            /\t0\t2025-01-31 12:00\t1970-01-01 00:00\t0\t0\t0\t9223372036854775807\t-1\tdrwxr-xr-x\thdfs\thdfs
            "/z/a,""b%x0Ac"\t2\t2025-01-31 12:00\t2025-01-31 12:00\t1024\t3\t3000\t0\t0\t-rw-r--r--+\tann\tstaff
            /z.txt\t1\t2025-01-31 12:00\t2025-01-31 12:00\t2048\t1\t7\t0\t0\t-rw-r--r--\tann\tstaff
            /.Trash/old\t1\t2025-01-31 12:00\t2025-01-31 12:00\t2048\t1\t7\t0\t0\t-rw-r--r--\tann\tstaff
            /link\t0\t2025-01-31 12:00\t2025-01-31 12:00\t0\t0\t0\t0\t0\t-rwxrwxrwx\tann\tstaff
            """;

    static final String S3 = """
            2025-01-31 12:00:00          0 _lake/t/
            2025-01-31 12:00:00         12 _lake/t/ 12 Bytes  of text
            2025-01-31 12:00:00          0 _lake/t/_SUCCESS
            2025-01-31 12:00:00       1536 _lake/t/_temporary/0/part
            2025-01-31 12:00:00 10737418240 _lake/t/day=1/a
            2025-01-31 12:00:00          0 _lake/t/day=1_$folder$

            Total Objects: 6
               Total Size: 10737419788
            """;

    @TempDir
    Path directory;

    @Test
    void fsckGivesEachBlocksLengthAndNodes() throws IOException {
        Source source = read(FSCK);

        assertThat(layout(source))
                .containsExactly(
                        "/_in/a 5 bytes, b in 1024: [1024[10.0.0.1, 10.0.0.2:9866], 1024[10.0.0.2:9867], 512[]]",
                        "/_in/corrupt in 134217728: [10[10.0.0.1]]",
                        "/_in/sub/striped in 1024: [2048[10.0.0.1, 10.0.0.2:9866], 952[10.0.0.1]]");
        assertThat(source.description()).endsWith("KiB, on 3 nodes in 1 rack");
        assertThat(String.join(" ", source.notices()))
                .contains("2 blocks missing", "left out 2 files being written", "no racks without -racks");
        assertThat(Formats.TEXT.countMaps(source, conf())).isEqualTo(7);
    }

    @Test
    void hadoop2sFsckWithRacks() throws IOException {
        Source source = read("""
                /in <dir>
                ../in/a 200000000 bytes, 1 block(s):  OK
                0. BP-1:blk_1_1 len=200000000 repl=2 [/dc/r1/10.0.0.1:50010, /dc/r2/10.0.0.2:50010]
                """);

        assertThat(layout(source)).containsExactly("/in/a in 268435456: [200000000[10.0.0.1, 10.0.0.2]]");
        assertThat(Blocks.racksByHost(source.files())).containsEntry("10.0.0.2", "/dc/r2");
    }

    @Test
    void fsckWithoutLocationsKeepsTheBlocksAndSimulatesTheirNodes() throws IOException {
        assertThat(layout(read(FSCK.replaceAll("  \\[.*", ""))).get(0))
                .endsWith("in 1024: [1024[node1], 1024[node1], 512[node1]]");
        assertThat(layout(read(FSCK.replaceAll("\\d\\. BP.*", ""))).get(0))
                .endsWith("in 1024: [1024[node1], 1024[node1], 512[node1]]");
    }

    @Test
    void fsckThatIsCutAnywhereBeforeItsSummaryIsRefused() {
        for (int end = 0; end < FSCK.indexOf("Status: "); end += 7) {
            String cut = FSCK.substring(0, end);
            assertThatThrownBy(() -> read(cut)).as(cut).isInstanceOf(InputException.class);
        }
    }

    @Test
    void oivGivesEachFilesBlockSizeWithOrWithoutItsHeader() throws IOException {
        for (String form :
                List.of(OIV, OIV.substring(OIV.indexOf('/')), OIV.replace("\t", ","), OIV.replace("\t", "||"))) {
            assertThat(layout(read(form)))
                    .containsExactly(
                            "/z/a,\"b\nc in 1024: [1024[node1], 1024[node1], 952[node1]]",
                            "/z.txt in 2048: [7[node1]]");
        }
    }

    @Test
    void aCarriageReturnInAQuotedNameEndsNoLine() throws IOException {
        assertThat(read(OIV.replace("%x0A", "\r")).files().get(0).getPath()).hasToString("/z/a,\"b\rc");
    }

    @Test
    void s3KeysAreFilesAndItsMarkersAreNot() throws IOException {
        String readable = S3.replace("       1536", "    1.5 KiB")
                .replace("10737418240", "  10.0 GiB")
                .replace("         0 ", "   0 Bytes ")
                .replace("        12 ", "  12 Bytes ");

        for (String form : List.of(S3, readable)) {
            assertThat(read(form).files())
                    .map(file -> file.getPath() + " " + file.getLen())
                    .containsExactly("/_lake/t/ 12 Bytes  of text 12", "/_lake/t/day=1/a 10737418240");
        }
        assertThat(read(readable).notices()).anyMatch(notice -> notice.contains("rounded by --human-readable"));
        assertThat(read("2025-01-31 12:00:00         12 Bytes of text")
                        .files()
                        .get(0)
                        .getPath())
                .hasToString("/Bytes of text");
    }

    @Test
    void whatIsSeenToBeIncompleteIsRefused() {
        refused(
                FSCK.replaceAll("1\\. BP-1:blk_2_2.*", ""),
                "the blocks of /_in/a 5 bytes, b come to 1,536 of its 2,560");
        refused(FSCK.replaceAll("/_in/_SUCCESS.*", ""), "it lists 3 of the 4 files");
        refused(FSCK + "Fsck on path '/_in' FAILED", "since fsck failed");
        refused(OIV.substring(0, OIV.length() - 12), "line 6: this is not a whole line of hdfs oiv");
        refused(S3.substring(S3.indexOf('\n')), "it has 5 of these 6 objects");
        refused(S3 + "2025-01-31 12:00:00      12", "line 10: this is not a whole line of aws s3 ls");
        refused("     PRE t/\n" + S3, "with --recursive");
        refused(S3 + "An error occurred (ExpiredToken) when calling the ListObjectsV2 operation", "aws failed here");
        refused(S3 + SavedListingTest.LISTING, "line 10: this looks like a line of hdfs dfs -ls");
    }

    @Test
    void everyWayOfSavingThemGivesTheSameFiles() throws IOException {
        for (String listing : List.of(FSCK, OIV, S3)) {
            String noisy =
                    "$ a command\n2025-01-31 12:01:02,003 WARN util.NativeCodeLoader: no library\n" + listing + "\n$ ";
            // Long enough for a CRLF to fall between two reads.
            String windows = "\ufeff" + "\r\n".repeat(20_000) + noisy.replace("\n", "\r\n");
            assertThat(layout(read(windows))).isEqualTo(layout(read(listing)));
            assertThat(layout(read(windows.getBytes(UTF_16LE)))).isEqualTo(layout(read(listing)));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"gz", "bzip2", "xz", "deflate", "lz4-framed", "snappy-framed"})
    void aCompressedListingIsToldByItsContent(String codec) throws Exception {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new CompressorStreamFactory().createCompressorOutputStream(codec, packed)) {
            out.write(FSCK.getBytes(UTF_8));
        }

        assertThat(layout(read(packed.toByteArray()))).isEqualTo(layout(read(FSCK)));
        assertThatThrownBy(() -> read(Arrays.copyOf(packed.toByteArray(), packed.size() / 2)))
                .hasMessageContainingAll("listing", "truncated");
    }

    private void refused(String listing, String message) {
        assertThatThrownBy(() -> read(listing))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    private static List<String> layout(Source source) {
        return source.files().stream().map(AdminListingsTest::layout).toList();
    }

    private static String layout(LocatedFileStatus file) {
        return file.getPath() + " in " + file.getBlockSize() + ": "
                + Stream.of(file.getBlockLocations())
                        .map(block -> block.getLength() + "" + Blocks.hosts(block))
                        .toList();
    }

    private Source read(String text) throws IOException {
        return read(text.getBytes(UTF_8));
    }

    private Source read(byte[] bytes) throws IOException {
        return new SavedListing(Files.write(directory.resolve("listing"), bytes), ClusterSpec.DEFAULT).open(conf());
    }
}
