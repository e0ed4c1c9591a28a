package org.splitlab.jobs;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.util.ShutdownHookManager;
import org.splitlab.formats.files.DirectLocalFileSystem;

/**
 * A job's output folder, which appears whole or not at all. The job writes to a hidden {@link Workspace} beside it, and
 * {@link #publish} renames the result into place. Closing, or Ctrl-C, removes whatever wasn't published.
 */
public final class StagedOutput implements Closeable {
    /** Ahead of the hook that closes Hadoop's file systems. */
    private static final int SHUTDOWN_PRIORITY = FileSystem.SHUTDOWN_HOOK_PRIORITY + 10;

    private final FileSystem fs;
    private final Path target;
    private final boolean overwrite;
    private final Workspace workspace;
    private final Deque<Closeable> resources = new ArrayDeque<>();
    private final Runnable onShutdown = this::release;

    /** The files that a job reads. They are asked for only when an old output is about to be replaced. */
    @FunctionalInterface
    public interface Inputs {
        Inputs NONE = List::of;

        List<Path> list() throws IOException;
    }

    private StagedOutput(FileSystem fs, Path target, boolean overwrite, Workspace workspace) {
        this.fs = fs;
        this.target = target;
        this.overwrite = overwrite;
        this.workspace = workspace;
        resources.push(workspace);
    }

    /**
     * Checks that the output may be written, before any work is spent on it.
     *
     * @throws JobFailedException if it exists and may not be replaced, or its place can't be written
     */
    public static StagedOutput open(Configuration conf, Path output, boolean overwrite, Inputs inputs)
            throws IOException {
        FileSystem fs = DirectLocalFileSystem.orStock(output, conf);
        Path target = ExistingOutput.resolveLinks(fs.makeQualified(output));
        if (target.isRoot()) {
            throw new UsageException("The output can't be the root folder.");
        }
        Workspace.recoverAbandoned(fs, target);
        if (fs.exists(target)) {
            ExistingOutput.checkReplaceable(fs, target, overwrite, inputs);
        }
        StagedOutput staged = new StagedOutput(fs, target, overwrite, Workspace.beside(fs, target));
        ShutdownHookManager.get().addShutdownHook(staged.onShutdown, SHUTDOWN_PRIORITY, 30, TimeUnit.SECONDS);
        return staged;
    }

    /** Where the job writes, and where its files can be checked before they are published. */
    public Path folder() {
        return workspace.result();
    }

    /** Where the result appears. */
    public Path target() {
        return target;
    }

    /** Puts the finished result in place. An earlier output is touched only now. */
    public synchronized void publish() throws IOException {
        // Another run, or a person, may have written there since the job began.
        if (fs.exists(target)) {
            ExistingOutput.checkReplaceable(fs, target, overwrite, Inputs.NONE);
            workspace.setOldOutputAside();
        }
        workspace.moveResultIntoPlace();
    }

    Path notesFolder() {
        return workspace.notes();
    }

    /** Resources close in reverse order, ahead of the workspace. */
    synchronized void closeWith(Closeable resource) {
        resources.push(resource);
    }

    @Override
    public void close() {
        release();
        if (!ShutdownHookManager.get().isShutdownInProgress()) {
            ShutdownHookManager.get().removeShutdownHook(onShutdown);
        }
    }

    private synchronized void release() {
        // A failure to tidy up must not hide the job's own outcome; the next run removes what is left.
        while (!resources.isEmpty()) {
            org.apache.hadoop.io.IOUtils.closeStream(resources.pop());
        }
    }
}
