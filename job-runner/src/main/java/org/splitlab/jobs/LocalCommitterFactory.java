package org.splitlab.jobs;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitterFactory;
import org.splitlab.formats.files.listing.ObjectStores;
import org.splitlab.formats.settings.Defaults;
import org.splitlab.formats.settings.SettingSource;
import org.splitlab.messages.Numbers;

/**
 * Fits a job of many tasks into local mode, which holds all of them in memory from the start. The committer's
 * {@code setupJob} is the one call that it makes between counting the splits and creating their tasks.
 */
final class LocalCommitterFactory extends PathOutputCommitterFactory {
    /** A task's record and counters, with room left for the tasks that run. */
    private static final long HEAP_PER_WAITING_TASK = 24 << 10;

    /** What a heap holds by that measure, less the part that the collector keeps for itself. */
    private static final int TASKS_PER_GIGABYTE = 40_000;

    private static final int ALL_SORT_BUFFERS_MEGABYTES = 16 << 10;

    /** Up to here, a whole copy of the configuration for each task costs little. */
    private static final int FEW_TASKS = 100;

    /** A committer that the user chose, or that the output's file system needs, stays. */
    static void install(Configuration conf, Path output) {
        String ofScheme = COMMITTER_FACTORY_SCHEME + "." + output.toUri().getScheme();
        // S3A's factory, left to itself, makes the plain committer.
        boolean plain = conf.getTrimmed(ofScheme, "").isEmpty()
                || (ObjectStores.holds(output)
                        && !Defaults.isGiven(conf, ofScheme)
                        && conf.getTrimmed("fs.s3a.committer.name", "file").equals("file"));
        if (plain && conf.getTrimmed(COMMITTER_FACTORY_CLASS, "").isEmpty()) {
            conf.set(ofScheme, LocalCommitterFactory.class.getName());
        }
    }

    @Override
    public PathOutputCommitter createOutputCommitter(Path output, TaskAttemptContext task) throws IOException {
        if (ObjectStores.holds(output)) {
            return new DirectCommitter(output, task);
        }
        return new FileOutputCommitter(output, task) {
            @Override
            public void setupJob(JobContext job) throws IOException {
                makeRoomForTasks(job);
                super.setupJob(job);
            }
        };
    }

    static void makeRoomForTasks(JobContext job) throws IOException {
        Configuration conf = job.getConfiguration();
        int maps = conf.getInt(MRJobConfig.NUM_MAPS, 0);
        long tasks = (long) maps + job.getNumReduceTasks();
        long most = Runtime.getRuntime().maxMemory() / HEAP_PER_WAITING_TASK;
        if (tasks > most) {
            long gigabytes = tasks / TASKS_PER_GIGABYTE + 1;
            throw new JobFailedException("The job has " + Numbers.count(tasks, "task")
                    + ", and in local mode this heap holds " + Numbers.grouped(most)
                    + ". Ask for fewer maps, or give Java more with JAVA_OPTS=-Xmx" + gigabytes + "g.");
        }
        if (tasks > FEW_TASKS) {
            shrinkSortBuffer(conf, Math.max(1, ALL_SORT_BUFFERS_MEGABYTES / Math.max(1, maps)));
            SharedProperties.install(conf);
        }
    }

    /** Each map allocates its own, and collecting those would be most of the job. A size that the user gave stays. */
    private static void shrinkSortBuffer(Configuration conf, int megabytes) {
        if (SettingSource.beforeSaving(conf, MRJobConfig.IO_SORT_MB).kind() == SettingSource.Kind.PROGRAM
                && megabytes < conf.getInt(MRJobConfig.IO_SORT_MB, 0)) {
            conf.setInt(MRJobConfig.IO_SORT_MB, megabytes);
        }
    }
}
