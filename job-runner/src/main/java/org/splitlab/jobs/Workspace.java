package org.splitlab.jobs;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import org.apache.hadoop.fs.FileAlreadyExistsException;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.UnsupportedFileSystemException;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.fs.viewfs.ViewFileSystem;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.files.listing.ObjectStores;
import org.splitlab.formats.local.DirectLocalFileSystem;
import org.splitlab.formats.local.FileNames;
import org.splitlab.formats.local.OwnerLock;
import org.splitlab.formats.local.ScratchDirectory;

/** The hidden, private directory beside an output in which one run builds its result. Runs share nothing. */
final class Workspace implements Closeable {
    static final String PREFIX = ".splitlab-";
    private static final String RESULT = "result";
    private static final String OLD_OUTPUT = "old";
    private static final FsPermission PRIVATE = new FsPermission((short) 0700);
    private static final int REMOVAL_ATTEMPTS = 3;

    private final FileSystem fs;
    private final Path target;
    private final boolean onStore;
    private final OwnerLock lock;
    private final Path root;

    private Workspace(FileSystem fs, Path target) throws IOException {
        this.fs = fs;
        this.target = target;
        Path parent = target.getParent();
        if (!fs.exists(parent)) {
            fs.mkdirs(parent);
        }
        onStore = ObjectStores.holds(fs instanceof ViewFileSystem ? fs.resolvePath(parent) : parent);
        // Other file systems have no locks, so a local one is used, named by a hash of the directory's path and bucket.
        String place = onStore ? parent.toString() : parent.toUri().getPath();
        lock = DirectLocalFileSystem.isLocal(target)
                ? OwnerLock.acquire(java.nio.file.Path.of(parent.toUri().getPath()), PREFIX)
                : OwnerLock.acquire(
                        ScratchDirectory.systemTemp(), PREFIX + Integer.toHexString(place.hashCode()) + "-");
        root = new Path(parent, lock.name());
    }

    /** Makes a workspace, and removes those that killed runs left in the same directory. */
    static Workspace beside(FileSystem fs, Path target) throws IOException {
        try {
            Workspace workspace = new Workspace(fs, target);
            workspace.create();
            return workspace;
        } catch (IOException e) {
            String remedy = ObjectStores.holds(target) ? "" : ". Name a place that you may write to.";
            throw new JobFailedException(
                    "Cannot write the output " + FileNames.show(target) + ": " + Causes.describe(e) + remedy, e);
        }
    }

    private void create() throws IOException {
        // On a store it only tells the run that removes this workspace which output it was for.
        Path setAside = onStore ? child(new Path(root, OLD_OUTPUT), target.getName()) : new Path(root, OLD_OUTPUT);
        try {
            if (!fs.mkdirs(root, PRIVATE) || !fs.mkdirs(setAside)) {
                throw new IOException("no directory can be made in " + FileNames.show(target.getParent()));
            }
        } catch (IOException e) {
            org.apache.hadoop.io.IOUtils.closeStream(this);
            throw e;
        }
        lock.removeAbandoned(this::remove);
    }

    Path result() {
        return new Path(root, RESULT);
    }

    /** Null unless the output is on an object store, where a rename won't do. */
    @Nullable
    StoreOutput onStore() {
        return onStore ? new StoreOutput(fs, target, lock.name()) : null;
    }

    Path notes() {
        return new Path(root, "notes");
    }

    /** The mode and group that a directory gets when this process makes it beside the output. */
    FileStatus newDirectory() throws IOException {
        return fs.getFileStatus(new Path(root, OLD_OUTPUT));
    }

    void setOldOutputAside() throws IOException {
        move(target, child(new Path(root, OLD_OUTPUT), target.getName()));
    }

    void moveResultIntoPlace() throws IOException {
        move(result(), target);
    }

    @Override
    public void close() throws IOException {
        lock.release(this::remove);
    }

    /** If the run stopped between its two renames, the old output goes back first. */
    private void remove(String name) throws IOException {
        Path workspace = new Path(target.getParent(), name);
        Path setAside = new Path(workspace, OLD_OUTPUT);
        if ((onStore || fs.exists(new Path(workspace, RESULT))) && fs.exists(setAside)) {
            for (FileStatus old : fs.listStatus(setAside)) {
                Path place = child(target.getParent(), old.getPath().getName());
                if (onStore) {
                    new StoreOutput(fs, place, name).finish();
                } else if (!fs.exists(place)) {
                    move(old.getPath(), place);
                }
            }
        }
        // A local task that was just killed may still be creating its file.
        for (int attempt = 0; fs.exists(workspace); attempt++) {
            if (attempt == REMOVAL_ATTEMPTS) {
                throw new IOException("Cannot remove " + FileNames.show(workspace) + ".");
            }
            fs.delete(workspace, true);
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

    /** A name may hold a colon, which {@code new Path(parent, name)} takes for the end of a scheme. */
    static Path child(Path parent, String name) {
        return new Path(parent, new Path(null, null, name));
    }
}
