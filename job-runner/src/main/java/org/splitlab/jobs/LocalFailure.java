package org.splitlab.jobs;

import java.io.Closeable;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.log4j.AppenderSkeleton;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.log4j.spi.LoggingEvent;

/** Catches why a local job failed. The local runner keeps no diagnostics: its log is the only place where it says. */
public final class LocalFailure extends AppenderSkeleton implements Closeable {
    private final Logger log = Logger.getLogger(LocalJobRunner.class);
    private final Supplier<JobID> jobId;
    private final CompletableFuture<Optional<Throwable>> cause = new CompletableFuture<>();

    /** Starts listening. The job's ID is asked for later, since a job gets it only at submission. */
    public LocalFailure(Supplier<JobID> jobId) {
        this.jobId = jobId;
        if (!log.isEnabledFor(Level.WARN)) {
            log.setLevel(Level.WARN);
        }
        log.addAppender(this);
    }

    /** Waits a moment, since the runner logs the cause only after it has marked the job as failed. */
    public Optional<Throwable> await() {
        return cause.completeOnTimeout(Optional.empty(), 5, TimeUnit.SECONDS).join();
    }

    @Override
    protected void append(LoggingEvent event) {
        if (FailureText.isFailureOf(jobId.get(), event)) {
            cause.complete(Optional.of(event.getThrowableInformation().getThrowable()));
        }
    }

    @Override
    public boolean requiresLayout() {
        return false;
    }

    @Override
    public void close() {
        closed = true;
        log.removeAppender(this);
    }
}
