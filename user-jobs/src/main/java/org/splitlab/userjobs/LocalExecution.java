package org.splitlab.userjobs;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapred.MapTask;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.JobSubmissionFiles;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;
import org.apache.hadoop.security.Credentials;
import org.splitlab.jobs.JobFailedException;
import org.splitlab.jobs.LocalFailure;
import org.splitlab.userjobs.local.LocalSettings;
import org.splitlab.userjobs.local.MapFailedException;

/** A job in local mode, where it is a thread of this JVM. */
final class LocalExecution implements Execution {
    private static final long LONGEST_WAIT_MILLIS = 20;

    private final SubmittedJob job;
    private final Consumer<String> notices;
    private final LocalFailure failure;
    private Optional<Thread> thread = Optional.empty();

    LocalExecution(SubmittedJob job, Consumer<String> notices) {
        this.job = job;
        this.notices = notices;
        failure = new LocalFailure(job::id);
    }

    /** Changes only the tasks' copy of the configuration, so the driver can build its next job from its own. */
    @Override
    public JobStatus submit(ClientProtocol hadoop, String stagingDirectory, Credentials credentials)
            throws IOException, InterruptedException {
        JobConf tasks = new JobConf(job.conf());
        LocalSettings.forTasks(tasks, job.maps(), () -> SharedState.find(job.conf()), notices);
        Path file = JobSubmissionFiles.getJobConfPath(new Path(stagingDirectory));
        try (OutputStream out = file.getFileSystem(tasks).create(file)) {
            tasks.writeXml(out);
        }
        synchronized (LocalExecution.class) {
            Set<Thread> earlier = Thread.getAllStackTraces().keySet();
            JobStatus status = hadoop.submitJob(job.id(), stagingDirectory, credentials);
            thread = Thread.getAllStackTraces().keySet().stream()
                    .filter(each ->
                            each.getClass().getEnclosingClass() == LocalJobRunner.class && !earlier.contains(each))
                    .findAny();
            return status;
        }
    }

    /** Waits on the job's thread, so that the driver hears of the end at once, but not before Hadoop has cleaned up. */
    @Override
    public JobStatus status(ClientProtocol hadoop) throws IOException, InterruptedException {
        join(LONGEST_WAIT_MILLIS);
        // Hadoop's object changes as the job runs.
        JobStatus status = (JobStatus) hadoop.getJobStatus(job.id()).clone();
        if (status.isJobComplete()) {
            join(0);
            failure.close();
        }
        return status;
    }

    private void join(long millis) throws InterruptedException {
        if (thread.isPresent()) {
            thread.get().join(millis);
        }
    }

    @Override
    public String failure(ClientProtocol hadoop, JobStatus status) {
        Optional<Throwable> thrown = status.getState() == JobStatus.State.KILLED ? Optional.empty() : failure.await();
        return thrown.map(LocalExecution::describe).orElse("It ended as " + status.getState() + ".");
    }

    private static String describe(Throwable thrown) {
        if (thrown instanceof JobFailedException) {
            return requireNonNull(thrown.getMessage());
        }
        MapFailedException map = ExceptionUtils.throwableOfType(thrown, MapFailedException.class);
        if (map != null) {
            return map.getMessage() + "\n" + UserFrames.of(requireNonNull(map.getCause()));
        }
        // The runner wraps what a task threw in a plain Exception.
        Throwable cause = thrown.getClass() == Exception.class ? thrown.getCause() : null;
        if (cause == null) {
            return UserFrames.of(thrown);
        }
        boolean isMap = Stream.of(cause.getStackTrace())
                .anyMatch(frame -> frame.getClassName().equals(MapTask.class.getName()));
        return (isMap ? "A map" : "A reduce") + " failed.\n" + UserFrames.of(cause);
    }
}
