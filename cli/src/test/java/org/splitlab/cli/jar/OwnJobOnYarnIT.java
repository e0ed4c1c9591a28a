package org.splitlab.cli.jar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.shop.ClusterJobs;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.hadoop.mapreduce.JobCounter;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.cli.Packaged;
import org.splitlab.cli.Packaged.Result;
import org.splitlab.cli.YarnCluster;

/** A user's jar, which doesn't hold the library that it uses, on the laptop cluster. */
@Tag("slow")
class OwnJobOnYarnIT {
    private static final String DRIVER = ClusterJobs.class.getName();

    @TempDir
    java.nio.file.Path directory;

    private YarnCluster cluster;
    private FileSystem hdfs;
    private java.nio.file.Path jar;

    @BeforeEach
    void packTheJob() throws Exception {
        cluster = YarnCluster.shared();
        hdfs = cluster.fileSystem();
        jar = Packaged.jarOf(ClusterJobs.class, directory.resolve("job.jar"));
    }

    @Test
    void isExplainedWithItsOutputIntactThenRunThenExplainedFromItsHistory() throws Exception {
        write("/own/in/a", "1\n");
        write("/own/in/b", "2\n");
        write("/own/out/keep", "mine");

        Result plan =
                cluster.launcher("explain", "--json", "--jar", jar, "--main", DRIVER, "--", "/own/in", "/own/out");

        assertThat(plan.succeeded().json().get("maps").asInt()).isEqualTo(2);
        assertThat(hdfs.globStatus(new Path("/own/out*/*")))
                .extracting(file -> file.getPath().toUri().getPath())
                .containsExactly("/own/out/keep");

        Result run = cluster.launcher("jar", jar, DRIVER, "/own/in", "/own/out").succeeded();

        assertThat(run.err()).contains("2 maps, 0 reduces", "2 records in, 2 out");
        assertThat(cluster.counterOfLastJob(JobCounter.TOTAL_LAUNCHED_MAPS)).isEqualTo(2);

        java.nio.file.Path saved = directory.resolve("job_conf.xml");
        Files.writeString(
                saved, cluster.read(savedConfiguration(run.err().replaceFirst("(?s).*?(job_[\\d_]+).*", "$1"))));
        Result unchanged = cluster.launcher("explain", "--json", "--job", saved).succeeded();
        write("/own/in/c", "3\n");
        Result changed = cluster.launcher("explain", "--job", saved).succeeded();

        assertThat(unchanged.json().get("maps").asInt()).isEqualTo(2);
        assertThat(changed.out()).contains("3 files");
    }

    @Test
    void aTasksExceptionComesWithTheUsersFramesAndTheInputFile() throws Exception {
        write("/own/bad/a", "1234\n");
        write("/own/bad/b", "five\n");

        Result run = cluster.launcher("jar", jar, DRIVER, "/own/bad", "/own/bad-out");

        assertThat(run.exitCode()).isEqualTo(9);
        assertThat(run.err())
                .containsPattern("failed on hdfs://\\S+/own/bad/b\\.")
                .contains("For input string: \"five\"", "at com.shop.ClusterJobs.map(ClusterJobs.java:")
                .doesNotContain("at org.apache.hadoop");
    }

    @Test
    void aBaselineNamesTheRecordThatChanged() throws Exception {
        write("/own/recorded/a", "1\n2\n");
        java.nio.file.Path baseline = directory.resolve("numbers.json");
        cluster.launcher(
                        "baseline",
                        "record",
                        baseline,
                        "--jar",
                        jar,
                        "--main",
                        DRIVER,
                        "--",
                        "/own/recorded",
                        "{output}")
                .succeeded();
        write("/own/recorded/a", "1\n7\n");

        Result check = cluster.launcher("baseline", "check", baseline);

        assertThat(check.exitCode()).as(check.err()).isEqualTo(5);
        assertThat(check.out()).containsPattern("2\\W*t?2").containsPattern("7\\W*t?7");
    }

    /** The file that the history server keeps and serves. */
    private Path savedConfiguration(String job) throws IOException {
        RemoteIterator<LocatedFileStatus> files = hdfs.listFiles(new Path(cluster.stagingDirectory(), "history"), true);
        while (files.hasNext()) {
            Path file = files.next().getPath();
            if (file.getName().equals(job + "_conf.xml")) {
                return file;
            }
        }
        throw new AssertionError("The history has no configuration of " + job);
    }

    private void write(String file, String text) throws IOException {
        try (OutputStream out = hdfs.create(new Path(file))) {
            out.write(text.getBytes(UTF_8));
        }
    }
}
