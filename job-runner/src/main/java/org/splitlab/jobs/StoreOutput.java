package org.splitlab.jobs;

import static org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter.SUCCEEDED_FILE_NAME;
import static org.splitlab.jobs.Workspace.child;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathIsNotEmptyDirectoryException;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.util.ShutdownHookManager;
import org.apache.hadoop.util.functional.InvocationRaisingIOE;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.local.FileNames;

/**
 * An output on an object store, where a rename copies and deletes one file after another and can stop anywhere. So
 * {@code _SUCCESS} is the first file to leave and the last to arrive, and until it has arrived a journal lets any run that
 * holds the lock undo the rest. Each earlier file is at all times in the output or in {@code old}.
 */
final class StoreOutput implements Publisher {
    private final FileSystem fs;
    private final Path target;
    private final Path result;
    private final Path directory;
    private final Path journal;
    private final Path old;

    /** Says that all new parts have arrived. If they are gone later, someone has taken a finished output away. */
    private final Path arrived;

    /** Kept apart, since {@code old} is incomplete at times. */
    private final Path oldSuccess;

    private final StoreLock lock;
    private Set<String> replaced = Set.of();
    private boolean replaces;

    StoreOutput(FileSystem fs, Path target, String run, Path result) {
        this.fs = fs;
        this.target = target;
        this.result = result;
        directory = child(target.getParent(), Workspace.PREFIX + "replacing-" + target.getName());
        journal = new Path(directory, "journal");
        arrived = new Path(directory, "arrived");
        old = new Path(directory, "old");
        oldSuccess = new Path(directory, "old-success");
        lock = new StoreLock(fs, directory, run, ".lock");
    }

    /** First ends the publishing of any run whose lock is gone, and fails if another run still has it. */
    @Override
    public void check(Overwrite overwrite, StagedOutput.Inputs inputs) throws IOException {
        if (fs.exists(directory)) {
            lockAndSettle();
            unlock();
        }
        overwrite.checkIfExists(fs, target, inputs);
    }

    /** The run then holds the lock, and the earlier files remain, until {@link #finish}. */
    @Override
    public void prepare(Overwrite overwrite) throws IOException {
        lockAndSettle();
        replaces = overwrite.checkIfExists(fs, target, StagedOutput.Inputs.NONE);
        step(() -> {
            replaced = replaces ? names(target) : Set.of();
            try (DataOutputStream out = fs.create(journal, true)) {
                WritableUtils.writeStringArray(out, replaced.toArray(String[]::new));
                WritableUtils.writeStringArray(out, names(result).toArray(String[]::new));
            }
        });
    }

    @Override
    public void setOldAside() throws IOException {
        step(() -> {
            if (replaced.contains(SUCCEEDED_FILE_NAME)) {
                rename(success(), oldSuccess);
            }
            if (replaces) {
                rename(target, old);
            }
        });
    }

    @Override
    public void moveIn() throws IOException {
        step(() -> {
            rename(result, target);
            fs.create(arrived, true).close();
        });
    }

    @Override
    public void markComplete(Overwrite overwrite) throws IOException {
        step(() -> writeSuccess(overwrite.signature()));
    }

    @Override
    public void retract(long begun) throws IOException {
        if (lock.wasAskedFor() && fs.exists(arrived)) {
            fs.delete(success(), false);
        }
    }

    @Override
    public void finish() throws IOException {
        if (lock.wasAskedFor()) {
            lockAndSettle();
            unlock();
        }
    }

    private void step(InvocationRaisingIOE step) throws IOException {
        try {
            if (ShutdownHookManager.get().isShutdownInProgress()) {
                throw new InterruptedIOException("Stopped.");
            }
            step.apply();
        } catch (IOException e) {
            throw new JobFailedException(
                    "Cannot put the result at " + FileNames.show(target) + ": " + Causes.describe(e)
                            + (replaces
                                    ? "\nThe earlier output is put back now, or else by the next run, from "
                                            + FileNames.show(old) + "."
                                    : ""),
                    e);
        }
    }

    private void unlock() throws IOException {
        lock.release();
        try {
            fs.delete(directory, false);
        } catch (PathIsNotEmptyDirectoryException inUse) {
            // The run whose files these are removes it.
        }
    }

    private void lockAndSettle() throws IOException {
        List<Path> others = lock.tryAcquire();
        if (!others.isEmpty()) {
            throw new JobFailedException("Another run is putting its result at " + FileNames.show(target)
                    + ", or was killed while it did. Files of an earlier output may be in " + FileNames.show(old)
                    + ". If that run is dead, delete " + FileNames.show(others.get(0))
                    + " and run again, which puts them back.");
        }
        Set<String> left = names(directory);
        if (left.contains(journal.getName()) && !fs.exists(success())) {
            undo(left.contains(arrived.getName()));
        }
        // The journal goes first, so that no run restores what is half deleted.
        for (Path path : List.of(journal, arrived, oldSuccess, old)) {
            if (left.contains(path.getName())) {
                fs.delete(path, true);
            }
        }
    }

    /** It can be stopped anywhere and begun again. */
    private void undo(boolean hadArrived) throws IOException {
        Set<String> earlier;
        Set<String> parts;
        try (DataInputStream in = fs.open(journal)) {
            earlier = Set.of(WritableUtils.readStringArray(in));
            parts = Set.of(WritableUtils.readStringArray(in));
        }
        if (hadArrived && !names(target).containsAll(parts)) {
            return;
        }
        fs.delete(arrived, false);
        for (String name : names(target)) {
            if (parts.contains(name) && !earlier.contains(name)) {
                fs.delete(child(target, name), true);
            }
        }
        for (String name : names(old)) {
            fs.delete(child(target, name), false);
            rename(child(old, name), child(target, name));
        }
        Set<String> restored = names(target);
        // Someone may have deleted the files that a killed run had not yet moved.
        boolean whole = earlier.stream().allMatch(name -> restored.contains(name) || name.equals(SUCCEEDED_FILE_NAME));
        if (whole && fs.exists(oldSuccess)) {
            rename(oldSuccess, success());
        } else if (restored.isEmpty()) {
            fs.delete(target, false);
        }
    }

    private void writeSuccess(@Nullable Signature signature) throws IOException {
        if (signature == null) {
            fs.create(success(), true).close();
        } else {
            signature.write(fs, target);
        }
    }

    private Path success() {
        return new Path(target, SUCCEEDED_FILE_NAME);
    }

    private Set<String> names(Path parent) throws IOException {
        try {
            return Stream.of(fs.listStatus(parent))
                    .map(entry -> entry.getPath().getName())
                    .collect(Collectors.toSet());
        } catch (FileNotFoundException none) {
            return Set.of();
        }
    }

    private void rename(Path from, Path to) throws IOException {
        if (!fs.rename(from, to)) {
            throw new IOException("the store refused to rename " + FileNames.show(from) + ".");
        }
    }
}
