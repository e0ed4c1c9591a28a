package org.splitlab.cli.plans;

import static org.assertj.core.api.Assertions.assertThat;
import static org.splitlab.cli.plans.ClassFormatTest.byKey;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.lib.IdentityMapper;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
    void aSavedJobIsPlannedOnItsOwnInputAndSaysWhenThatChangesOrGoes() throws Exception {
        Job job = Job.getInstance();
        job.setInputFormatClass(KeyValueTextInputFormat.class);
        FileInputFormat.setMaxInputSplitSize(job, 50);
        Path saved = jobConfOf(job);

        JsonNode same = Run.of("explain", "--json", "--job", saved).succeeded().json();
        JsonNode tuned = Run.of("tune", "--json", "--job", saved, "--maps=16")
                .succeeded()
                .json();
        Files.delete(input.resolve("file-0"));
        JsonNode changed =
                Run.of("explain", "--json", "--job", saved).succeeded().json();
        Run compared = Run.of("compare", "--json", "--job", saved).succeeded();
        Files.move(input, temp.resolve("moved"));
        Run gone = Run.of("explain", "--job", saved);
        JsonNode replaced = Run.of("explain", "--json", "--job", saved, "--files=1x500")
                .succeeded()
                .json();

        assertThat(same.get("steps").toString()).contains("had 8 maps too").doesNotContain("has changed");
        assertThat(byKey(same.get("settings")))
                .containsEntry(FileInputFormat.SPLIT_MAXSIZE, "50 from the saved job (the driver's code)");
        assertThat(tuned.at("/formats/0/reason").asText()).contains("a -D has no effect", "gives 16 maps");
        assertThat(changed.get("savedMaps").asInt()).isEqualTo(8);
        assertThat(changed.get("steps").toString()).contains("today's plan has 6", "had 4 files, and today it has 3");
        assertThat(compared.json().at("/formats/0/inputFormat").asText()).endsWith("KeyValueTextInputFormat");
        assertThat(compared.err()).contains("had 8 maps", "The input has changed");
        assertThat(gone.exitCode()).isEqualTo(1);
        assertThat(gone.err()).contains("input is gone", "It had 8 maps", "Name another input");
        assertThat(replaced.get("maps").asInt()).isEqualTo(10);
    }

    @Test
    void anotherClustersJobBringsOnlyWhatBearsOnThePlan() throws Exception {
        Configuration cluster = new Configuration(false);
        cluster.set("fs.defaultFS", "absent://cluster", "core-site.xml");
        cluster.set("fs.file.impl", "com.vendor.Absent", "core-site.xml");
        cluster.set("dfs.blocksize", "256m", "hdfs-site.xml");
        cluster.set("mapreduce.framework.name", "yarn", "mapred-site.xml");
        cluster.set("mapreduce.job.dir", "/staging/job_1");
        cluster.set("mapreduce.job.maps", "400");
        cluster.set("mapred.mapper.new-api", "false");
        cluster.set("shop.password", "hunter2", "from command line");
        cluster.set(FileInputFormat.SPLIT_MAXSIZE, "7", "from command line");
        Path saved = temp.resolve("job.xml");
        try (OutputStream out = Files.newOutputStream(saved)) {
            cluster.writeXml(out);
        }

        Run assumed =
                Run.of("explain", "--json", "--job", saved, "--files=1x1g").succeeded();
        Run told =
                Run.of("explain", "--json", "--job", saved, input, "--maps=8").succeeded();

        assertThat(assumed.json().get("maps").asInt()).isEqualTo(4);
        assertThat(assumed.out()).contains("had 400 maps", "2 is assumed").doesNotContain("hunter2");
        assertThat(byKey(assumed.json().get("ignoredSettings")))
                .containsEntry(FileInputFormat.SPLIT_MAXSIZE, "7 from the saved job (-D)");
        assertThat(told.json().get("maps").asInt()).isEqualTo(8);
        assertThat(told.out()).doesNotContain("is assumed");
    }

    @ParameterizedTest
    @CsvSource({"not XML, is not a Hadoop configuration", "<configuration/>, holds no MapReduce setting"})
    void aFileThatIsNoSavedJobIsRefused(String text, String message) throws IOException {
        Run run = Run.of("explain", "--job", Files.writeString(temp.resolve("job.xml"), text));

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains(message, "job_conf.xml");
    }

    @Test
    void aClassThatTheConfigurationNamesIsPlanned() {
        Run run = Run.of("explain", "--json", input, FORMAT_CLASS + KeyValueTextInputFormat.class.getName());

        assertThat(run.succeeded().json().get("format").asText()).endsWith("KeyValueTextInputFormat");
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
