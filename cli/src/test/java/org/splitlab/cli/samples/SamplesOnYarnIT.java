package org.splitlab.cli.samples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobCounter;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.splitlab.cli.Packaged;
import org.splitlab.cli.YarnCluster;
import org.splitlab.testdata.TableGenerator;

/** Each sample under {@code hadoop jar}, where a container knows our classes only from the samples' jar. */
@Tag("slow")
class SamplesOnYarnIT {
    private static YarnCluster cluster;

    @BeforeAll
    static void writeInput() throws Exception {
        cluster = YarnCluster.shared();
        try (OutputStream out = cluster.fileSystem().create(new Path("/samples/in/a.txt"))) {
            out.write("to be\nor not\n".getBytes(UTF_8));
        }
        try (OutputStream out = new GZIPOutputStream(cluster.fileSystem().create(new Path("/samples/in/old/a.gz")))) {
            out.write("to be".getBytes(UTF_8));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"wordcount-classic", "wordcount-balanced", "wordcount-summing"})
    void countsWords(String sample) throws Exception {
        assertThat(run(sample, "/samples/in")).containsExactly("be\t2", "not\t1", "or\t1", "to\t2");
    }

    @Test
    void indexesWords() throws Exception {
        assertThat(run("inverted-index", "/samples/in"))
                .map(line -> line.replaceFirst("hdfs://.*/samples/in/", ""))
                .containsExactly(
                        "be\ta.txt\t3",
                        "be\told/a.gz\t3",
                        "not\ta.txt\t9",
                        "or\ta.txt\t6",
                        "to\ta.txt\t0",
                        "to\told/a.gz\t0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"import-classic", "import-balanced"})
    void importsTheSample(String sample) throws Exception {
        StringBuilder expected = new StringBuilder();
        TableGenerator.SAMPLE.writeCsv(expected);

        assertThat(run(sample, "-Dmapreduce.job.maps=2"))
                .containsExactlyInAnyOrderElementsOf(expected.toString().lines().toList());
        assertThat(cluster.counterOfLastJob(JobCounter.TOTAL_LAUNCHED_MAPS)).isEqualTo(2);
    }

    private static List<String> run(String sample, String argument) throws Exception {
        ProcessBuilder command = cluster.hadoopJarCommand(sample, argument, "/samples/" + sample);
        command.command(command.command().stream()
                .map(word -> word.endsWith("/splitlab.jar") ? SamplesIT.JAR.toString() : word)
                .toList());
        Packaged.run(command).succeeded();
        List<String> lines = new ArrayList<>();
        for (FileStatus part : cluster.fileSystem().globStatus(new Path("/samples/" + sample + "/part-*"))) {
            lines.addAll(cluster.read(part.getPath()).lines().toList());
        }
        return lines;
    }
}
