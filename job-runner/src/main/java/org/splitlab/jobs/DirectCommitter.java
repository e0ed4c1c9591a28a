package org.splitlab.jobs;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitter;

/**
 * Has tasks write straight into the job's directory, which on an object store saves a copy of each file. That is safe only
 * in local mode, where a task has one attempt, and with a {@link StagedOutput}, which drops a failed job's files.
 */
final class DirectCommitter extends PathOutputCommitter {
    private final Path output;

    DirectCommitter(Path output, TaskAttemptContext task) throws IOException {
        super(output, task);
        this.output = output;
    }

    @Override
    public Path getOutputPath() {
        return output;
    }

    @Override
    public Path getWorkPath() {
        return output;
    }

    @Override
    public void setupJob(JobContext job) throws IOException {
        ManyTasks.makeRoom(job);
        output.getFileSystem(job.getConfiguration()).mkdirs(output);
    }

    @Override
    public boolean needsTaskCommit(TaskAttemptContext task) {
        return false;
    }

    @Override
    public void setupTask(TaskAttemptContext task) {}

    @Override
    public void commitTask(TaskAttemptContext task) {}

    @Override
    public void abortTask(TaskAttemptContext task) {}
}
