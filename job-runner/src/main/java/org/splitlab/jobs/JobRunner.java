package org.splitlab.jobs;

import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSError;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.splitlab.formats.local.FileNames;
import org.splitlab.formats.local.ScratchDirectory;
import org.splitlab.formats.settings.JobSettings;
import org.splitlab.jobs.logs.JobLogs;

/** Submits a job and waits for it, locally or on a cluster. */
public final class JobRunner {
    private static final long LOCAL_POLL_MILLIS = 4;
    private static final long CLUSTER_POLL_MILLIS = 200;

    private JobRunner() {}

    /**
     * Runs the job into the output's {@linkplain StagedOutput#directory staging directory}. The caller publishes it.
     *
     * @throws JobFailedException with the failed task's own message
     */
    public static FinishedJob run(Job job, StagedOutput output, JobProgress progress)
            throws IOException, InterruptedException {
        Configuration conf = job.getConfiguration();
        output.applyTo(conf);
        if (!JobSettings.isLocalMode(conf)) {
            if (!succeeds(job, output, progress, CLUSTER_POLL_MILLIS)) {
                throw clusterFailure(job, output);
            }
            return finished(job, output);
        }
        output.closeWith(new LocalMode(conf, output.target()));
        try (LocalFailure failure = new LocalFailure(job::getJobID)) {
            if (!succeeds(job, output, progress, LOCAL_POLL_MILLIS)) {
                throw failure.await()
                        .map(cause -> explain(cause, output))
                        .orElseGet(JobFailedException.CauseUnknown::new);
            }
            return finished(job, output);
        } catch (FSError diskFault) {
            throw explain(diskFault, output);
        }
    }

    private static FinishedJob finished(Job job, StagedOutput output) throws IOException {
        output.setNotesAside();
        return new FinishedJob(job.getConfiguration(), job.getCounters());
    }

    /** The system says that a write ran out of space, but not where. */
    private static JobFailedException explain(Throwable cause, StagedOutput output) {
        String message = Causes.describe(cause);
        if (FailureText.isOutOfSpace(message)) {
            message += " while writing " + FileNames.show(output.target()) + ", or scratch files in "
                    + ScratchDirectory.systemTemp()
                    + ". Make room, or move the scratch files with JAVA_OPTS=-Djava.io.tmpdir=DIR.";
        }
        return new JobFailedException(message, cause);
    }

    private static boolean succeeds(Job job, StagedOutput output, JobProgress progress, long pollMillis)
            throws IOException, InterruptedException {
        try {
            job.submit();
        } catch (ClassNotFoundException e) {
            throw new JobFailedException("The job needs a class that is not on the class path: " + e.getMessage(), e);
        }
        output.closeWith(() -> stop(job));
        // Our maps do nearly all the work, so they get most of the bar.
        double mapShare = job.getNumReduceTasks() == 0 ? 1 : 0.9;
        while (!job.isComplete()) {
            progress.reached(mapShare * job.mapProgress() + (1 - mapShare) * job.reduceProgress());
            Thread.sleep(pollMillis);
        }
        return job.isSuccessful();
    }

    /** After Ctrl-C, a job that ran on would hold the cluster, and write to a directory that is being removed. */
    private static void stop(Job job) throws IOException {
        if (!job.isComplete()) {
            job.killJob();
        }
    }

    private static JobFailedException clusterFailure(Job job, StagedOutput output)
            throws IOException, InterruptedException {
        TaskEvents events = TaskEvents.from(job::getTaskCompletionEvents);
        // In an uber job, the tasks after the one that failed only fail because of it.
        Optional<TaskAttemptID> failed = job.getConfiguration().getBoolean(UberJob.UBERIZED, false)
                ? events.firstFailure()
                : events.lastFailure();
        String[] diagnostics = failed.isEmpty() ? new String[0] : job.getTaskDiagnostics(failed.get());
        String trace = diagnostics.length > 0 ? diagnostics[0] : job.getStatus().getFailureInfo();
        String cause = trace == null || trace.isBlank()
                ? "The job ended as " + job.getJobState() + "."
                : Causes.describe(trace) + StoreFailures.likelyCause(trace, output.target());
        return new JobFailedException(
                cause + "\n" + JobLogs.howToFind(job.getJobID()), new IOException(job.getJobID() + ": " + trace));
    }
}
