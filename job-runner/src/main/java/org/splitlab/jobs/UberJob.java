package org.splitlab.jobs;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.MRJobConfig;

/**
 * Runs a small job inside its application master. Hadoop gives each task of such a job one attempt, so one that fails is
 * submitted again as an ordinary job, with the attempts that are left.
 */
public final class UberJob {
    /** The job ends before Java's optimising compiler would pay. A later option overrides it. */
    private static final String QUICK_START = "-XX:TieredStopAtLevel=1 ";

    /**
     * Hadoop sets it only as a task starts. But it cleans up the reducer that follows a failed map without starting it, and
     * that task would end the application master's JVM, and the map's error with it.
     */
    static final String UBERIZED = "mapreduce.task.uberized";

    private UberJob() {}

    /** As {@link JobRunner#run}, for a job that is not submitted itself. */
    public static FinishedJob run(
            Job job,
            List<? extends InputSplit> splits,
            StagedOutput output,
            JobProgress progress,
            Consumer<String> notices)
            throws IOException, InterruptedException {
        PlannedJob uber = new PlannedJob(job, splits);
        Configuration conf = uber.getConfiguration();
        conf.setBoolean(MRJobConfig.JOB_UBERTASK_ENABLE, true);
        conf.setBoolean(UBERIZED, true);
        // A second master would recover the map but not its output, which was on the first one's disk.
        conf.setBoolean(MRJobConfig.MR_AM_JOB_RECOVERY_ENABLE, false);
        // The committer relies on one attempt at a time, even if the master should decide on containers.
        uber.setSpeculativeExecution(false);
        UberCommitterFactory.install(conf, output.directory());
        conf.set(
                MRJobConfig.MR_AM_COMMAND_OPTS,
                QUICK_START
                        + Objects.toString(
                                conf.getRaw(MRJobConfig.MR_AM_COMMAND_OPTS), MRJobConfig.DEFAULT_MR_AM_COMMAND_OPTS));
        int attempts = conf.getInt(MRJobConfig.MAP_MAX_ATTEMPTS, 1);
        try {
            return JobRunner.run(uber, output, progress);
        } catch (IOException e) {
            if (attempts < 2 || !uber.wasSubmitted() || uber.getJobState() != JobStatus.State.FAILED) {
                throw e;
            }
            output.directory().getFileSystem(conf).delete(output.directory(), true);
            PlannedJob ordinary = new PlannedJob(job, splits);
            ordinary.getConfiguration().setBoolean(MRJobConfig.JOB_UBERTASK_ENABLE, false);
            ordinary.setMaxMapAttempts(attempts - 1);
            FinishedJob done = JobRunner.run(ordinary, output, progress);
            notices.accept("The job failed as an uber job, and then succeeded in containers. The cause was: "
                    + Causes.describe(e));
            return done;
        }
    }
}
