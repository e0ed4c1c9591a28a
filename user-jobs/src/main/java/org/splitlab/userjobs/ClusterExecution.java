package org.splitlab.userjobs;

import java.io.IOException;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.TaskCompletionEvent;
import org.apache.hadoop.mapreduce.TaskID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;
import org.apache.hadoop.security.Credentials;

/** A job on YARN, which is submitted just as its driver made it. */
record ClusterExecution(SubmittedJob job) implements Execution {
    private static final int EVENTS_PER_CALL = 1000;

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
        TaskCompletionEvent last = null;
        TaskCompletionEvent[] events;
        int next = 0;
        do {
            events = hadoop.getTaskCompletionEvents(job.id(), next, EVENTS_PER_CALL);
            next += events.length;
            for (TaskCompletionEvent event : events) {
                if (event.getStatus() == TaskCompletionEvent.Status.FAILED
                        || event.getStatus() == TaskCompletionEvent.Status.TIPFAILED) {
                    last = event;
                }
            }
        } while (events.length > 0);
        String[] diagnostics = last == null ? new String[0] : hadoop.getTaskDiagnostics(last.getTaskAttemptId());
        if (last == null || diagnostics.length == 0) {
            return "It ended as " + status.getState() + ". " + status.getFailureInfo();
        }
        return describe(last.getTaskAttemptId().getTaskID()) + "\n" + UserFrames.of(diagnostics[0]);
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
