package org.splitlab.jobs;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathIsNotEmptyDirectoryException;

/**
 * A lock on an object store, which offers none. Each run writes a file of its own and then lists the others'. A listing
 * shows all earlier writes, so of two runs at least one sees the other, and steps back.
 */
final class StoreLock {
    private static final String SUFFIX = ".lock";
    private static final int ATTEMPTS = 6;
    private static final int LONGEST_PAUSE_MILLIS = 400;

    private final FileSystem fs;
    private final Path file;

    StoreLock(FileSystem fs, Path directory, String run) {
        this.fs = fs;
        this.file = new Path(directory, run + SUFFIX);
    }

    /** Returns the files of the runs that are in the way, or none once this run has the lock. */
    List<Path> tryAcquire() throws IOException {
        for (int attempt = 1; ; attempt++) {
            fs.create(file, true).close();
            List<Path> others = List.of(FileUtil.stat2Paths(
                    fs.listStatus(file.getParent(), entry -> entry.getName().endsWith(SUFFIX) && !entry.equals(file))));
            if (others.isEmpty()) {
                return others;
            }
            release();
            if (attempt == ATTEMPTS) {
                return others;
            }
            pause();
        }
    }

    boolean wasAskedFor() throws IOException {
        return fs.exists(file);
    }

    /** Also removes the directory, if it is empty. */
    void release() throws IOException {
        fs.delete(file, false);
        try {
            fs.delete(file.getParent(), false);
        } catch (PathIsNotEmptyDirectoryException inUse) {
            // The run whose files these are removes it.
        }
    }

    /** Of random length, so that two runs don't keep meeting. */
    private static void pause() throws InterruptedIOException {
        try {
            Thread.sleep(ThreadLocalRandom.current().nextInt(LONGEST_PAUSE_MILLIS));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Stopped while waiting for another run.");
        }
    }
}
