package org.splitlab.dbimport.validation;

import java.io.Closeable;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.splitlab.formats.digest.RecordDigest;
import org.splitlab.formats.jdbc.connection.TaskSession;
import org.splitlab.jobs.Causes;
import org.splitlab.jobs.JobFailedException;

/** A read of the source on a thread and a connection of its own. Closing cancels one that hasn't ended. */
final class BackgroundRead implements Closeable {
    private final TaskSession database;
    private final CompletableFuture<RecordDigest> result = new CompletableFuture<>();

    @FunctionalInterface
    interface Read {
        RecordDigest from(TaskSession database) throws IOException;
    }

    BackgroundRead(Configuration conf, Read read) {
        database = new TaskSession(new JobConf(conf), () -> {});
        Thread thread = new Thread(() -> run(read), "unsplit read");
        thread.setDaemon(true);
        thread.start();
    }

    private void run(Read read) {
        try {
            RecordDigest digest;
            try (database) {
                digest = read.from(database);
            }
            result.complete(digest);
        } catch (IOException | RuntimeException | Error e) {
            result.completeExceptionally(e);
        }
    }

    RecordDigest await() throws JobFailedException, InterruptedException {
        try {
            return result.get();
        } catch (ExecutionException e) {
            throw new JobFailedException(Causes.describe(e), e);
        }
    }

    /** It doesn't interrupt the thread, since that would close an embedded database's file for all its readers. */
    @Override
    public void close() {
        database.cancel();
        result.exceptionally(failure -> RecordDigest.EMPTY).join();
    }
}
