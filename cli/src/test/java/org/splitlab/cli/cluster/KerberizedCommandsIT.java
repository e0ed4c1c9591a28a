package org.splitlab.cli.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.cli.Packaged;
import org.splitlab.cli.YarnCluster;

/** The commands, and the ways to run them, that no other test takes to the cluster. */
@Tag("slow")
class KerberizedCommandsIT {
    private static final String IN_ONE_CONTAINER = "-Dmapreduce.job.ubertask.enable=true";
    private static final String COUNTS = "be\t2\nnot\t1\nor\t1\nto\t2\n";

    private final YarnCluster cluster = YarnCluster.shared();
    private final String hdfs = cluster.fileSystem().getUri().toString();
    private final String input = hdfs + "/commands/in";

    @TempDir
    Path temp;

    KerberizedCommandsIT() throws IOException, InterruptedException {}

    @BeforeEach
    void writeTheInput() throws IOException {
        try (OutputStream out = cluster.fileSystem().create(new org.apache.hadoop.fs.Path(input, "hamlet.txt"))) {
            out.write("to be or not to be\n".getBytes(UTF_8));
        }
    }

    /** Hadoop gets a token for the default file system and for staging by itself, so here HDFS is neither. */
    @Test
    void aJobGetsATokenForItsInputAndAnotherJobForItsOutput() throws Exception {
        List<String> options = List.of(
                "wordcount",
                IN_ONE_CONTAINER,
                "-Dfs.defaultFS=file:///",
                "-Dmapreduce.jobhistory.intermediate-done-dir=" + hdfs + "/tmp/staging/history/done_intermediate",
                "-Dyarn.app.mapreduce.am.staging-dir=" + temp.resolve("staging").toUri());
        Path text = Files.writeString(temp.resolve("hamlet.txt"), "to be or not to be\n");

        run(options, input, temp.resolve("counts").toUri());
        run(options, text.toUri(), hdfs + "/commands/counts");

        assertThat(temp.resolve("counts/part-r-00000")).hasContent(COUNTS);
        assertThat(read("/commands/counts/part-r-00000")).isEqualTo(COUNTS);
    }

    /** Under Kerberos, Hadoop's own local mode needs the native library. */
    @Test
    void localModeReadsAndWritesHdfs() throws Exception {
        run(List.of("wordcount", "-jt", "local"), input, "/commands/local");

        assertThat(read("/commands/local/part-r-00000")).isEqualTo(COUNTS);
        assertThat(run(List.of("demo"))).contains("Four small files make one map");
    }

    @Test
    void locateAndStreamingRunOnYarn() throws Exception {
        run(List.of("locate", IN_ONE_CONTAINER, "--word", "not"), input, "/commands/places");
        run(
                List.of("streaming", IN_ONE_CONTAINER, "-mapper", "tr a-z A-Z", "-numReduceTasks", "0"),
                "-input",
                input,
                "-output",
                "/commands/capitals");

        assertThat(read("/commands/places/part-r-00000")).endsWith("hamlet.txt\t9\tnot\n");
        assertThat(read("/commands/capitals/part-00000")).startsWith("TO BE OR NOT TO BE");
    }

    @Test
    void generatedTextIsTunedRecordedAndChecked() throws Exception {
        Path baseline = temp.resolve("baseline.json");
        run(List.of("generate", "text", "/commands/corpus", "--files", "4", "--size", "10k"));

        assertThat(run(List.of("tune", "/commands/corpus", "--maps", "2"))).contains("combine-balanced");
        run(
                List.of("baseline", "record", IN_ONE_CONTAINER, "--format", "combine-balanced"),
                baseline,
                "/commands/corpus");
        assertThat(run(List.of("baseline", "check", IN_ONE_CONTAINER), baseline))
                .contains("all is the same");
    }

    @Test
    void aDriversOwnJvmLogsInToo() throws Exception {
        Path baseline = temp.resolve("driver.json");
        Path samples = Packaged.HOME.resolve("../../samples/target/splitlab-samples.jar");

        run(
                List.of("baseline", "record", IN_ONE_CONTAINER),
                baseline,
                "--jar",
                samples,
                "--",
                "wordcount-classic",
                input,
                "{output}");

        assertThat(baseline).content().contains("hamlet.txt").doesNotContain("hadoop.security");
    }

    @Test
    void aQueueThatYarnLacksIsNamed() throws Exception {
        String queue = "-Dmapreduce.job.queuename=typo";

        assertThat(run(List.of("explain", queue, input)).replaceAll("\\s+", " "))
                .contains("typo, which YARN doesn't have");
        assertThat(cluster.launcher("wordcount", queue, input, "/commands/none").err())
                .startsWith("splitlab: YARN has no queue 'typo'.");
    }

    @Test
    void commandsThatNeedNoClusterAreNotPutOffByIt() throws Exception {
        Path lab = temp.resolve("lab");
        run(List.of("lab", "start", "blocks"), lab);
        run(List.of("new"), temp.resolve("project"));
        run(List.of("generate", "table"), temp.resolve("shop"), "--rows", 10);

        assertThat(cluster.launcher("lab", "check", lab).out()).contains("0 of 7 right");
        assertThat(List.of(temp.resolve("project/pom.xml"), temp.resolve("shop.mv.db")))
                .allMatch(Files::exists);
        assertThat(run(List.of("explain", "--files", "3x300m", "--format", "text")))
                .contains("9 maps");
        assertThat(run(List.of("classpath"))).contains("hadoop-common");
        assertThat(run(List.of("completion"))).contains("logs");
    }

    private String run(List<String> first, Object... rest) throws IOException, InterruptedException {
        return cluster.launcher(
                        Stream.concat(first.stream(), Arrays.stream(rest)).toArray())
                .succeeded()
                .out();
    }

    private String read(String file) throws IOException {
        return cluster.read(new org.apache.hadoop.fs.Path(file));
    }
}
