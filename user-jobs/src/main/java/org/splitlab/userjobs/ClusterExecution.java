package org.splitlab.userjobs;

import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;
import org.apache.hadoop.security.Credentials;
import org.splitlab.jobs.TaskEvents;
import org.splitlab.jobs.logs.JobLogs;

/** A job on YARN, which is submitted just as its driver made it. */
record ClusterExecution(SubmittedJob job) implements Execution {
    @Override
    public JobStatus submit(ClientProtocol hadoop, String stagingDirectory, Credentials credentials)
            throws IOException, InterruptedException {
        return hadoop.submitJob(job.id(), stagingDirectory, credentials);
    }

    @Override
    public JobStatus status(ClientProtocol hadoop) throws IOException, InterruptedException {
        return hadoop.getJobStatus(job.id());
    }

    @Override
    public String failure(ClientProtocol hadoop, JobStatus status) throws IOException, InterruptedException {
        Optional<TaskAttemptID> failed = TaskEvents.from(
                        (first, count) -> hadoop.getTaskCompletionEvents(job.id(), first, count))
                .lastFailure();
        String[] diagnostics = failed.isEmpty() ? new String[0] : hadoop.getTaskDiagnostics(failed.get());
        String cause = diagnostics.length == 0
                ? "It ended as " + status.getState() + ". " + status.getFailureInfo()
                : describe(failed.get().getTaskID()) + "\n" + UserFrames.of(diagnostics[0]);
        return cause + "\n" + JobLogs.howToFind(job.id());
    }

    private String describe(TaskID task) {
        if (task.getTaskType() != TaskType.MAP) {
            return "Reduce " + task.getId() + " failed.";
        }
        boolean isKnown = task.getId() < job.splits().size();
        return "Map " + task.getId() + " failed"
                + (isKnown ? " on " + SplitText.of(job.splits().get(task.getId())) : "") + ".";
    }
}
