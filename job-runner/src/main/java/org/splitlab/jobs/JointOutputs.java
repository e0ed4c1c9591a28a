package org.splitlab.jobs;

import static org.splitlab.jobs.Workspace.child;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.function.Function;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.WritableUtils;
import org.splitlab.formats.local.DirectLocalFileSystem;
import org.splitlab.formats.local.FileNames;

/**
 * Outputs in one directory that appear all or none. All earlier outputs leave before the first new one arrives, so no
 * reader finds the two side by side. Until the last has arrived, a journal lets this run or a later one undo the rest.
 */
final class JointOutputs implements Publisher {
    private final FileSystem fs;
    private final Path parent;
    private final Path journal;
    private final List<String> names;
    private final Function<String, Publisher> publisherOf;
    private final List<Publisher> outputs;
    private final StoreLock lock;

    JointOutputs(FileSystem fs, Path workspace, List<String> names, Function<String, Publisher> publisherOf) {
        this.fs = fs;
        this.names = names;
        this.publisherOf = publisherOf;
        parent = workspace.getParent();
        journal = new Path(workspace, Workspace.RESULT + "/_journal");
        outputs = names.stream().map(publisherOf).toList();
        lock = new StoreLock(fs, parent, workspace.getName(), ".splitlab-publishing");
    }

    @Override
    public void check(Overwrite overwrite, StagedOutput.Inputs inputs) throws IOException {
        acquireLock();
        lock.release();
        for (String name : names) {
            Path output = child(parent, name);
            if (DirectLocalFileSystem.isLocal(output)
                    && Files.isSymbolicLink(java.nio.file.Path.of(output.toUri().getPath()))) {
                throw new JobFailedException("The output " + FileNames.show(output)
                        + " is a link, which may lead out of its directory. Remove it, or name another directory.");
            }
        }
        for (Publisher output : outputs) {
            output.check(overwrite, inputs);
        }
    }

    /** The run then holds the lock until {@link #finish}, so that no other run's outputs get among its own. */
    @Override
    public void prepare(Overwrite overwrite) throws IOException {
        acquireLock();
        for (Publisher output : outputs) {
            output.prepare(overwrite);
        }
        // A journal that a kill had left half written could never be read.
        Path draft = journal.suffix("-draft");
        try (DataOutputStream out = fs.create(draft, true)) {
            WritableUtils.writeStringArray(out, names.toArray(String[]::new));
        }
        if (!fs.rename(draft, journal)) {
            throw new JobFailedException("The file system refused to rename " + FileNames.show(draft) + ".");
        }
    }

    @Override
    public void setOldAside() throws IOException {
        for (Publisher output : outputs) {
            output.setOldAside();
        }
    }

    @Override
    public void moveIn() throws IOException {
        for (Publisher output : outputs) {
            output.moveIn();
        }
    }

    @Override
    public void markComplete(Overwrite overwrite) throws IOException {
        for (Publisher output : outputs) {
            output.markComplete(overwrite);
        }
        if (!fs.delete(journal.getParent(), true)) {
            throw new JobFailedException("The file system refused to delete " + FileNames.show(journal) + ".");
        }
    }

    @Override
    public void retract(long begun) throws IOException {
        String[] journaled;
        try (DataInputStream in = fs.open(journal)) {
            journaled = WritableUtils.readStringArray(in);
        }
        for (String name : journaled) {
            publisherOf.apply(name).retract(begun);
        }
        fs.delete(journal, false);
    }

    @Override
    public void finish() throws IOException {
        if (fs.exists(journal)) {
            retract(fs.getFileStatus(journal).getModificationTime());
        }
        for (Publisher output : outputs) {
            output.finish();
        }
        if (lock.wasAskedFor()) {
            lock.release();
        }
    }

    private void acquireLock() throws IOException {
        List<Path> others = lock.tryAcquire();
        if (!others.isEmpty()) {
            throw new JobFailedException("Another run is putting its results in " + FileNames.show(parent)
                    + ", or was killed while it did. The next run on its machine then puts the earlier outputs back."
                    + " If that machine is gone, delete " + FileNames.show(others.get(0)) + " and run again.");
        }
    }
}
