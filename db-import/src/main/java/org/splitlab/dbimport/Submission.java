package org.splitlab.dbimport;

import java.io.IOException;
import java.util.List;
import java.util.OptionalLong;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.splitlab.formats.yarn.Uber;
import org.splitlab.jobs.FinishedJob;
import org.splitlab.jobs.JobProgress;
import org.splitlab.jobs.JobRunner;
import org.splitlab.jobs.PlannedJob;
import org.splitlab.jobs.StagedOutput;
import org.splitlab.jobs.UberJob;

/** Submits an import with its planned splits, on YARN as an uber job if it is small. */
public record Submission(Job job, StagedOutput output, JobProgress progress, List<String> notices) {
    /** The maps read this many rows of stored tables in less time than their containers would take to start. */
    private static final long MAX_UBER_ROWS = 100_000;

    /**
     * Runs the job, and waits for it.
     *
     * @param storedRows how many the maps read; empty for a query, a view or a condition, which may be slow with few
     */
    public FinishedJob run(List<? extends InputSplit> splits, OptionalLong storedRows)
            throws IOException, InterruptedException {
        boolean small = storedRows.isPresent() && storedRows.getAsLong() <= MAX_UBER_ROWS;
        return small && Uber.isPossible(job.getConfiguration(), splits.size(), 0)
                ? UberJob.run(job, splits, output, progress, notices::add)
                : JobRunner.run(new PlannedJob(job, splits), output, progress);
    }
}
