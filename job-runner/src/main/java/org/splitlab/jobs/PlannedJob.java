package org.splitlab.jobs;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/**
 * A job that is submitted with splits that its driver has planned already. The driver can so report on the plan without
 * planning twice. Tasks read with the InputFormat that the configuration names, as in any job.
 */
public final class PlannedJob extends Job {
    private List<InputSplit> splits;
    private boolean submitted;

    /** Copies the job's configuration, and shares its credentials. */
    @SuppressWarnings("deprecation") // Job.getInstance can't make a subclass.
    public PlannedJob(Job job, List<? extends InputSplit> splits) throws IOException {
        super(job.getConfiguration());
        this.splits = List.copyOf(splits);
    }

    /** Hadoop's submitter asks this object, where a task asks the configuration. */
    @Override
    public Class<? extends InputFormat<?, ?>> getInputFormatClass() {
        return PlannedSplits.class;
    }

    @Override
    public void submit() throws IOException, InterruptedException, ClassNotFoundException {
        super.submit();
        // They are now in the staging directory, and local tasks need the heap.
        splits = List.of();
        submitted = true;
    }

    /** A job that YARN refused has an ID, but no state to ask for. */
    boolean wasSubmitted() {
        return submitted;
    }

    private static final class PlannedSplits extends InputFormat<Void, Void> {
        @Override
        public List<InputSplit> getSplits(JobContext job) {
            return ((PlannedJob) job).splits;
        }

        @Override
        public RecordReader<Void, Void> createRecordReader(InputSplit split, TaskAttemptContext task) {
            throw new UnsupportedOperationException("Only the submitter uses this format.");
        }
    }
}
