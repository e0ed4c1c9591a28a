package org.splitlab.jobs;

import static org.splitlab.jobs.Workspace.child;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileAlreadyExistsException;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.UnsupportedFileSystemException;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.splitlab.formats.local.DirectLocalFileSystem;
import org.splitlab.formats.local.FileNames;

/** An output on a file system that renames a directory in one step, as HDFS and a local disk do. */
final class RenamedOutput implements Publisher {
    private final FileSystem fs;
    private final Path target;
    private final Path workspace;
    private final Path result;
    private final Path old;
    private boolean replaces;

    /** @param result the finished directory, in the workspace */
    RenamedOutput(FileSystem fs, Path target, Path workspace, Path result) {
        this.fs = fs;
        this.target = target;
        this.workspace = workspace;
        this.result = result;
        old = child(new Path(workspace, Workspace.OLD_OUTPUT), target.getName());
    }

    @Override
    public void check(Overwrite overwrite, StagedOutput.Inputs inputs) throws IOException {
        overwrite.checkIfExists(fs, target, inputs);
    }

    @Override
    public void prepare(Overwrite overwrite) throws IOException {
        if (overwrite.signature() != null) {
            overwrite.signature().write(fs, result);
        } else if (!result.getParent().equals(workspace)) {
            // The job's committer marks only the top of its output.
            fs.create(new Path(result, FileOutputCommitter.SUCCEEDED_FILE_NAME)).close();
        }
        if (DirectLocalFileSystem.isLocal(target)) {
            // Tasks on a cluster write local files with Hadoop's own umask, and this process has made that directory.
            FileStatus usual = fs.getFileStatus(old.getParent());
            Access.narrow(fs, result, usual, List.of(usual));
        }
        // Another run, or a person, may have written there since the job began.
        replaces = overwrite.checkIfExists(fs, target, StagedOutput.Inputs.NONE);
        if (replaces) {
            Access.narrow(fs, result, fs.getFileStatus(target), List.of(fs.listStatus(target)));
            Access.keepPrivateIfAclIsLost(fs, result, target);
        }
    }

    @Override
    public void setOldAside() throws IOException {
        if (replaces) {
            move(target, old);
        }
    }

    @Override
    public void moveIn() throws IOException {
        move(result, target);
    }

    @Override
    public void markComplete(Overwrite overwrite) {}

    /** What someone has written there since a kill stays. */
    @Override
    public void retract(long begun) throws IOException {
        if (!fs.exists(result)
                && fs.exists(target)
                && Stream.of(fs.listStatus(target)).allMatch(file -> file.getModificationTime() <= begun)) {
            move(target, result);
        }
    }

    @Override
    public void finish() throws IOException {
        if (fs.exists(new Path(workspace, Workspace.RESULT)) && fs.exists(old) && !fs.exists(target)) {
            move(old, target);
        }
    }

    /** Fails if the destination exists, where {@code FileSystem.rename} would move the source inside it. */
    private void move(Path from, Path to) throws IOException {
        try {
            if (fs instanceof RawLocalFileSystem local) {
                Files.move(local.pathToFile(from).toPath(), local.pathToFile(to).toPath());
            } else {
                moveRemote(from, to);
            }
        } catch (IOException e) {
            throw new JobFailedException(
                    "Cannot put the result at " + FileNames.show(target) + ": " + Causes.describe(e)
                            + ". Is another run writing there?",
                    e);
        }
    }

    private void moveRemote(Path from, Path to) throws IOException {
        try {
            FileContext.getFileContext(fs.getUri(), fs.getConf()).rename(from, to);
        } catch (UnsupportedFileSystemException noAbstractFileSystem) {
            if (fs.exists(to) || !fs.rename(from, to)) {
                throw new IOException("the file system refused to rename " + from);
            }
            Path inside = child(to, from.getName());
            if (fs.exists(inside)) {
                // Another run published between the check and the rename.
                fs.rename(inside, from);
                throw new FileAlreadyExistsException(to + " exists");
            }
        }
    }
}
