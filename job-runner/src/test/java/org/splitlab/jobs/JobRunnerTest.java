package org.splitlab.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.formats.InputException;

/** Real local jobs, since what is tested rests on how each version of Hadoop submits a job and logs its failure. */
class JobRunnerTest {
    private static final String ATTEMPTS = "test.attempts";

    @TempDir
    Path directory;

    static final class FailingMapper extends Mapper<LongWritable, Text, LongWritable, Text> {
        @Override
        protected void setup(Context task) throws IOException {
            FailFast.unlessFailed(task, () -> {
                Files.createTempFile(Path.of(task.getConfiguration().get(ATTEMPTS)), "attempt", "");
                throw new InputException("The server is down.");
            });
        }
    }

    @Test
    void aPlannedJobRunsTheGivenSplits() throws Exception {
        assertThat(run(threeMaps()).maps()).isEqualTo(3);
    }

    @Test
    void theFirstFailureIsReportedAndSparesTheOtherMaps() throws IOException {
        Path attempts = Files.createDirectory(directory.resolve("attempts"));
        Job job = threeMaps();
        job.setMapperClass(FailingMapper.class);
        job.getConfiguration().set(ATTEMPTS, attempts.toString());
        job.getConfiguration().setInt(LocalJobRunner.LOCAL_MAX_MAPS, 1);

        assertThatThrownBy(() -> run(job))
                .isInstanceOf(JobFailedException.class)
                .hasMessage("The server is down.");
        try (Stream<Path> made = Files.list(attempts)) {
            assertThat(made).hasSize(1);
        }
    }

    private Job threeMaps() throws IOException {
        Path input = Files.writeString(directory.resolve("input"), "line");
        FileSplit split = new FileSplit(new org.apache.hadoop.fs.Path(input.toUri()), 0, 4, new String[0]);
        Job job = Job.getInstance(new Configuration());
        job.setNumReduceTasks(0);
        return new PlannedJob(job, List.of(split, split, split));
    }

    private FinishedJob run(Job job) throws IOException, InterruptedException {
        org.apache.hadoop.fs.Path target =
                new org.apache.hadoop.fs.Path(directory.resolve("output").toUri());
        try (StagedOutput output = StagedOutput.open(job.getConfiguration(), target, false, List::of)) {
            return JobRunner.run(job, output, JobProgress.UNHEARD);
        }
    }
}
