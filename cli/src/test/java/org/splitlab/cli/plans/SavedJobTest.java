package org.splitlab.cli.plans;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.lib.IdentityMapper;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.cli.Run;

/** A configuration that names an InputFormat, or that was saved from a job that ran. */
class SavedJobTest {
    private static final String FORMAT_CLASS = "-Dmapreduce.job.inputformat.class=";

    @TempDir
    Path temp;

    private Path input;

    @BeforeEach
    void writeFourFiles() throws IOException {
        input = Files.createDirectory(temp.resolve("input"));
        for (int i = 0; i < 4; i++) {
            Files.writeString(input.resolve("file-" + i), "123456789\n".repeat(10));
        }
    }

    /** Runs the job, and saves its configuration as Hadoop does. */
    private Path jobConfOf(Job job) throws Exception {
        job.getConfiguration().setInt("mapreduce.client.completion.pollinterval", 20);
        job.getConfiguration().set("hadoop.tmp.dir", temp.resolve("tmp").toString());
        job.setNumReduceTasks(0);
        FileInputFormat.setInputPaths(job, input.toString());
        FileOutputFormat.setOutputPath(
                job, new org.apache.hadoop.fs.Path(temp.resolve("output").toUri()));
        assertThat(job.waitForCompletion(false)).isTrue();
        Path saved = temp.resolve("job_conf.xml");
        try (OutputStream out = Files.newOutputStream(saved)) {
            job.getConfiguration().writeXml(out);
        }
        return saved;
    }

    @Test
    void explainsTheJobsOwnFormatAndSaysWhetherTheCountAgrees() throws Exception {
        Job job = Job.getInstance();
        job.setInputFormatClass(CombineTextInputFormat.class);
        FileInputFormat.setMaxInputSplitSize(job, 200);
        Path saved = jobConfOf(job);

        JsonNode plan =
                Run.of("explain", "--json", "-conf", saved, input).succeeded().json();
        Run other = Run.of("explain", "--json", "-conf", saved, input.resolve("file-0"));

        assertThat(plan.get("format").asText()).isEqualTo("combine");
        assertThat(plan.get("steps").toString()).contains("The saved job had 2 maps too.");
        assertThat(other.succeeded().out()).contains("had 2 maps, so this is NOT its plan");
    }

    @Test
    void theSavedNumberOfMapsIsNoRequest() throws Exception {
        Path saved = jobConfOf(Job.getInstance());

        Run own = Run.of("explain", "--json", "-conf", saved, input);
        Run all = Run.of("compare", "--json", "-conf", saved, input, "--format=multifile-old,combine-balanced");

        assertThat(own.succeeded().json().get("format").asText()).isEqualTo("text");
        assertThat(all.succeeded().json().findValuesAsText("maps")).containsExactly("2", "1");
        assertThat(all.err()).contains("mapreduce.job.maps, 4, is the job's result");
    }

    @Test
    void anOldApiJobNeedsItsRequestAgain() throws Exception {
        JobConf old = new JobConf();
        old.setMapperClass(IdentityMapper.class);
        Path saved = jobConfOf(Job.getInstance(old));

        Run refused = Run.of("explain", "-conf", saved, input);
        Run told = Run.of("explain", "--json", "-conf", saved, input, "--maps=1");

        assertThat(refused.exitCode()).isEqualTo(2);
        assertThat(refused.err()).contains("text-old depends on the requested number of maps");
        assertThat(told.succeeded().out()).contains("The saved job had 4 maps too.");
    }

    @Test
    void aBaselineRecordsTheNamedFormat() {
        Path baseline = temp.resolve("b.json");

        Run run = Run.of(
                "baseline",
                "record",
                "--json",
                baseline,
                "--files=4x1k",
                FORMAT_CLASS + CombineTextInputFormat.class.getName());

        assertThat(run.succeeded().json().findValuesAsText("format")).containsExactly("combine");
        assertThat(run.err()).isEmpty();
    }

    @Test
    void whatCannotBePlannedIsRefused() {
        Path baseline = temp.resolve("b.json");
        String unknown = FORMAT_CLASS + "com.shop.Absent";

        assertThat(Run.of("explain", input, unknown).err()).contains("com.shop.Absent is not on the class path");
        assertThat(Run.of("baseline", "record", baseline, input, unknown).exitCode())
                .isEqualTo(2);
        assertThat(baseline).doesNotExist();
        assertThat(Run.of("explain", input, "-Dmapreduce.input.pathFilter.class=my.Filter")
                        .err())
                .contains("formats don't apply mapreduce.input.pathFilter.class");
    }
}
