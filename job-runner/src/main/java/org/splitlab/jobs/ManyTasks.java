package org.splitlab.jobs;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.splitlab.messages.Numbers;

/** Fits a job of many tasks into local mode, which holds all of them in memory from the start. */
public final class ManyTasks {
    /** A task's record, counters and changed settings. */
    private static final long HEAP_PER_TASK = 8 << 10;

    /** Those may take a third of the heap. The rest is for the tasks that run. */
    private static final int HEAP_DIVISOR = 3;

    /** What a heap holds by that measure, less the part that the collector keeps for itself. */
    private static final int TASKS_PER_GIGABYTE = 40_000;

    /** Up to here, a whole copy of the configuration for each task costs little. */
    private static final int FEW_TASKS = 100;

    private ManyTasks() {}

    /** The bytes of heap that a job of so many tasks has for those that run. */
    public static long heapLeftBy(long tasks) {
        return Runtime.getRuntime().maxMemory() - tasks * HEAP_PER_TASK;
    }

    /**
     * Call it from the committer's {@code setupJob}, which is the one call that local mode makes between counting the
     * splits and creating their tasks.
     */
    public static void makeRoom(JobContext job) throws IOException {
        Configuration conf = job.getConfiguration();
        int maps = conf.getInt(MRJobConfig.NUM_MAPS, 0);
        long tasks = (long) maps + job.getNumReduceTasks();
        long most = Runtime.getRuntime().maxMemory() / HEAP_DIVISOR / HEAP_PER_TASK;
        if (tasks > most) {
            long gigabytes = tasks / TASKS_PER_GIGABYTE + 1;
            throw new JobFailedException("The job has " + Numbers.count(tasks, "task")
                    + ", and in local mode this heap holds " + Numbers.grouped(most)
                    + ". Ask for fewer maps, or give Java more with JAVA_OPTS=-Xmx" + gigabytes + "g.");
        }
        if (maps > conf.getInt(LocalJobRunner.LOCAL_MAX_MAPS, 1)) {
            ReusedSortBuffer.install(conf);
        }
        if (tasks > FEW_TASKS) {
            HadoopFields.shareProperties(conf);
        }
    }
}
