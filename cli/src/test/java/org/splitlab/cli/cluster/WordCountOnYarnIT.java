package org.splitlab.cli.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.splitlab.testdata.TextCodec.BZIP2;
import static org.splitlab.testdata.TextCodec.GZIP;
import static org.splitlab.testdata.TextCodec.NONE;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobCounter;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.cli.Packaged;
import org.splitlab.cli.YarnCluster;
import org.splitlab.testdata.NaiveWordCount;
import org.splitlab.testdata.Samples;
import org.splitlab.testdata.TextCodec;

class WordCountOnYarnIT {
    private static final String EARLIER = "earlier\t1\n";

    private final YarnCluster cluster = YarnCluster.shared();
    private final FileSystem hdfs = cluster.fileSystem();
    private final Path input = new Path("/wordcount/my books");
    private final Path output = new Path("/wordcount/counts");

    WordCountOnYarnIT() throws IOException, InterruptedException {}

    @BeforeEach
    void leaveAnEarlierOutput() throws IOException {
        hdfs.delete(output.getParent(), true);
        hdfs.mkdirs(input);
        hdfs.mkdirs(output);
        FileUtil.write(hdfs, new Path(output, "part-r-00007"), EARLIER);
        FileUtil.write(hdfs, new Path(output, "_SUCCESS"), "splitlab wordcount\n");
    }

    @Test
    void hadoopJarCountsRightInThePlannedMapsAndReplacesTheOutput(@TempDir java.nio.file.Path temp) throws Exception {
        String sample = Files.readString(Samples.copyEnglishWords(temp).resolve("harbour.txt"));
        NaiveWordCount expected = new NaiveWordCount();
        TextCodec[] codecs = {NONE, GZIP, BZIP2};
        for (int i = 0; i < 9; i++) {
            String text = sample.repeat(i + 1) + " café" + i;
            TextCodec codec = codecs[i % codecs.length];
            Path file = new Path(input, "shelf-" + i % 2 + "/book-" + i + codec.suffix());
            // Single copies of small blocks put the chunks on different nodes and racks.
            try (var out = hdfs.create(file, false, 4096, (short) 1, 2048)) {
                out.write(codec.compress(text.getBytes(UTF_8)));
            }
            expected.add(text);
        }

        JsonNode summary = cluster.hadoopJar("wordcount", "--json", "--maps", 3, "--overwrite", input, output)
                .succeeded()
                .json();

        assertThat(cluster.read(new Path(output, "part-r-00000"))).isEqualTo(expected.lines());
        assertThat(namesIn(output)).containsExactly("_SUCCESS", "part-r-00000");
        assertThat(namesIn(output.getParent())).containsExactly("counts", "my books");
        assertThat(summary.get("files").asInt()).isEqualTo(9);
        assertThat(summary.get("maps").asInt()).isEqualTo(3);
        assertThat(cluster.counterOfLastJob(JobCounter.TOTAL_LAUNCHED_MAPS)).isEqualTo(3);
    }

    @Test
    void aTasksErrorNamesTheFileAndLeavesTheEarlierOutput() throws Exception {
        byte[] whole = GZIP.compress(new byte[100_000]);
        FileUtil.write(hdfs, new Path(input, "truncated.gz"), Arrays.copyOf(whole, whole.length / 2));

        Packaged.Result run =
                cluster.launcher("wordcount", "-D", "mapreduce.map.maxattempts=1", "--overwrite", input, output);

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains("my books/truncated.gz").doesNotContain("\tat ", "Exception");
        assertThat(run.err().lines()).hasSizeLessThan(4);
        assertThat(cluster.read(new Path(output, "part-r-00007"))).isEqualTo(EARLIER);
        assertThat(namesIn(output.getParent())).containsExactly("counts", "my books");
    }

    @Test
    @Tag("slow")
    void aSmallJobRunsInItsApplicationMasterAndAfterAFaultThereInContainers() throws Exception {
        for (int i = 0; i < 70; i++) {
            FileUtil.write(hdfs, new Path(input, i + ".txt"), "word");
        }
        // Only in the uber job is the word too long.
        Packaged.Result run = cluster.launcher(
                        "wordcount",
                        "--json",
                        "--verbose",
                        "-Dlimit.true=2",
                        "-Dlimit.false=100",
                        "-Dsplitlab.input.max.record.bytes=${limit.${mapreduce.job.ubertask.enable}}",
                        "--overwrite",
                        input,
                        output)
                .succeeded();
        JsonNode summary = run.json();

        assertThat(run.err()).as("asking the master for progress").doesNotContain("cannot authenticate");
        assertThat(summary.get("maps").asInt()).isEqualTo(1);
        assertThat(summary.at("/notices/0").asText()).contains("failed as an uber job", "0.txt");
        assertThat(cluster.read(new Path(output, "part-r-00000"))).isEqualTo("word\t70\n");
    }

    private String[] namesIn(Path directory) throws IOException {
        return Arrays.stream(hdfs.listStatus(directory))
                .map(FileStatus::getPath)
                .map(Path::getName)
                .toArray(String[]::new);
    }
}
