package org.splitlab.jobs;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.ShutdownHookManager;
import org.splitlab.formats.files.listing.ObjectStores;
import org.splitlab.formats.local.DirectLocalFileSystem;
import org.splitlab.formats.local.FileNames;
import org.splitlab.messages.UsageException;

/**
 * A job's output directory, which appears whole or not at all. The job writes to a hidden {@link Workspace} beside it, and
 * {@link #publish} has a {@link Publisher} move the result into place. Closing, or Ctrl-C, removes
 * whatever wasn't published.
 */
public final class StagedOutput implements Closeable {
    /** Ahead of the hook that closes Hadoop's file systems. */
    private static final int SHUTDOWN_PRIORITY = FileSystem.SHUTDOWN_HOOK_PRIORITY + 10;

    private final FileSystem fs;
    private final Path target;
    private final Overwrite overwrite;
    private final Workspace workspace;
    private final Publisher publisher;
    private final Deque<Closeable> resources = new ArrayDeque<>();
    private final Runnable onShutdown = this::stop;

    /** The files that a job reads. They are asked for only when an old output is about to be replaced. */
    @FunctionalInterface
    public interface Inputs {
        Inputs NONE = List::of;

        List<Path> list() throws IOException;
    }

    private StagedOutput(FileSystem fs, Path target, Overwrite overwrite, Workspace workspace, Publisher publisher) {
        this.fs = fs;
        this.target = target;
        this.overwrite = overwrite;
        this.workspace = workspace;
        this.publisher = publisher;
        resources.push(workspace);
    }

    /**
     * Checks that the output may be written, before any work is spent on it.
     *
     * @param overwrite whether the output of any earlier job may be replaced
     * @throws JobFailedException if it exists and may not be replaced, or its place can't be written
     */
    public static StagedOutput open(Configuration conf, Path output, boolean overwrite, Inputs inputs)
            throws IOException {
        return open(conf, output, new Overwrite(overwrite, null), inputs);
    }

    /**
     * The same for a command whose output is a bare argument, which becomes an input's name if it is forgotten. The
     * command signs its {@code _SUCCESS}, and replaces only an output with that signature.
     */
    public static StagedOutput openSigned(
            Configuration conf, Path output, String command, boolean overwrite, Inputs inputs) throws IOException {
        return open(conf, output, new Overwrite(overwrite, new Signature(command)), inputs);
    }

    /**
     * For several outputs in one directory, which appear all or none. The job writes each under its name in the
     * {@linkplain #directory staging directory}. Nothing else in {@code parent} is touched.
     */
    public static StagedOutput openAll(Configuration conf, Path parent, List<String> names, boolean overwrite)
            throws IOException {
        FileSystem fs = DirectLocalFileSystem.forPath(parent, conf);
        Path target = Overwrite.resolveLinks(fs.makeQualified(parent));
        boolean isNew = !fs.exists(target);
        Workspace workspace = workspace(fs, target, target, names);
        StagedOutput staged = new StagedOutput(
                fs, target, new Overwrite(overwrite, null), workspace, workspace.jointPublisher(names));
        if (isNew) {
            // This fails unless it has stayed empty.
            staged.resources.addLast(() -> fs.delete(target, false));
        }
        return staged.begin(Inputs.NONE, names.size());
    }

    private static StagedOutput open(Configuration conf, Path output, Overwrite overwrite, Inputs inputs)
            throws IOException {
        FileSystem fs = DirectLocalFileSystem.forPath(output, conf);
        Path target = Overwrite.resolveLinks(fs.makeQualified(output));
        if (target.isRoot()) {
            throw new UsageException("The output can't be the root directory.");
        }
        Workspace workspace = workspace(fs, target, target.getParent(), List.of(target.getName()));
        return new StagedOutput(fs, target, overwrite, workspace, workspace.publisher(target.getName()))
                .begin(inputs, 1);
    }

    /** It comes before any check, since making it may put back an output that a killed run had set aside. */
    private static Workspace workspace(FileSystem fs, Path target, Path parent, List<String> outputs)
            throws JobFailedException {
        if (ObjectStores.holds(target)) {
            LocalMode.keepDirectFileSystemFrom(fs);
        }
        try {
            return Workspace.in(fs, parent, outputs);
        } catch (IOException e) {
            String remedy = ObjectStores.holds(target) ? "" : ". Name a place that you may write to.";
            throw new JobFailedException(
                    "Cannot write the output " + FileNames.show(target) + ": " + Causes.describe(e) + remedy, e);
        }
    }

    private StagedOutput begin(Inputs inputs, int outputs) throws IOException {
        try {
            // To put an earlier output back on an object store takes as long as to copy it.
            long seconds = workspace.isOnStore() ? TimeUnit.DAYS.toSeconds(1) : 30 + outputs / 10;
            ShutdownHookManager.get().addShutdownHook(onShutdown, SHUTDOWN_PRIORITY, seconds, TimeUnit.SECONDS);
            publisher.check(overwrite, inputs);
            return this;
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Where the job writes, and where its files can be checked before they are published. */
    public Path directory() {
        return workspace.result();
    }

    /** Where the result appears. */
    public Path target() {
        return target;
    }

    /** Puts the finished result in place. An earlier output is touched only now. */
    public synchronized void publish() throws IOException {
        if (resources.isEmpty()) {
            // Ctrl-C has removed the result, while the driver ran on.
            throw new InterruptedIOException("Stopped.");
        }
        publisher.prepare(overwrite);
        publisher.setOldAside();
        publisher.moveIn();
        publisher.markComplete(overwrite);
    }

    /** Has the job write to the {@linkplain #directory staging directory}. */
    void applyTo(Configuration conf) throws IOException {
        // Every job keeps its settings in a JobConf, which also holds its credentials.
        StoreSecrets.moveToCredentials((JobConf) conf);
        conf.set(FileOutputFormat.OUTDIR, literal(directory()));
        TaskNotes.collectIn(workspace.notes(), conf);
        if (overwrite.signature() != null || workspace.isOnStore()) {
            conf.setBoolean(FileOutputCommitter.SUCCESSFUL_JOB_OUTPUT_DIR_MARKER, false);
        }
    }

    /**
     * A configuration would expand {@code ${user.name}} in a directory's name, and has no escape. But it stops at the
     * first variable that is unset, and a {@link Path} drops {@code anything/..}.
     */
    private static String literal(Path path) {
        String text = path.toString();
        String absolute = path.toUri().getPath();
        return text.contains("${")
                ? text.substring(0, text.length() - absolute.length()) + "/${splitlab.unset}/.." + absolute
                : text;
    }

    /** Takes what the tasks noted out of the job's result. */
    void setNotesAside() throws IOException {
        Path committed = new Path(directory(), TaskNotes.DIRECTORY);
        if (fs.exists(committed) && !fs.rename(committed, workspace.notes())) {
            throw new JobFailedException("The file system refused to rename " + FileNames.show(committed) + ".");
        }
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

    private void stop() {
        if (workspace.isOnStore()) {
            System.err.println(
                    "Stopping once " + FileNames.show(target) + " is as it was. A copy in the store may take a while.");
        }
        release();
    }

    private synchronized void release() {
        // A failure to tidy up must not hide the job's own outcome; the next run removes what is left.
        while (!resources.isEmpty()) {
            org.apache.hadoop.io.IOUtils.closeStream(resources.pop());
        }
    }
}
