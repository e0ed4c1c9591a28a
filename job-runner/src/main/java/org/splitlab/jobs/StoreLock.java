package org.splitlab.jobs;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;

/**
 * A lock on a file system that offers none, such as an object store. Each run writes a file of its own and then lists the others'. A listing
 * shows all earlier writes, so of two runs at least one sees the other, and steps back.
 */
final class StoreLock {
    private static final int ATTEMPTS = 6;
    private static final int LONGEST_PAUSE_MILLIS = 400;

    private final FileSystem fs;
    private final Path file;
    private final String suffix;

    /** @param suffix what the files of this lock end with, and no others in the directory */
    StoreLock(FileSystem fs, Path directory, String run, String suffix) {
        this.fs = fs;
        this.file = new Path(directory, run + suffix);
        this.suffix = suffix;
    }

    /** Returns the files of the runs that are in the way, or none once this run has the lock. */
    List<Path> tryAcquire() throws IOException {
        for (int attempt = 1; ; attempt++) {
            fs.create(file, true).close();
            List<Path> others = List.of(FileUtil.stat2Paths(fs.listStatus(
                    file.getParent(),
                    entry ->
                            entry.getName().endsWith(suffix) && !entry.getName().equals(file.getName()))));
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

    void release() throws IOException {
        fs.delete(file, false);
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
