package org.splitlab.jobs;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.fs.viewfs.ViewFileSystem;
import org.splitlab.formats.files.listing.ObjectStores;
import org.splitlab.formats.local.DirectLocalFileSystem;
import org.splitlab.formats.local.FileNames;
import org.splitlab.formats.local.OwnerLock;
import org.splitlab.formats.local.ScratchDirectory;

/** The hidden, private directory beside an output in which one run builds its result. Runs share nothing. */
final class Workspace implements Closeable {
    static final String PREFIX = ".splitlab-";
    static final String RESULT = "result";
    static final String OLD_OUTPUT = "old";
    private static final FsPermission PRIVATE = new FsPermission((short) 0700);
    private static final int REMOVAL_ATTEMPTS = 3;

    private final FileSystem fs;
    private final Path parent;
    private final boolean onStore;
    private final OwnerLock lock;
    private final Path root;

    private Workspace(FileSystem fs, Path parent) throws IOException {
        this.fs = fs;
        this.parent = parent;
        if (!fs.exists(parent)) {
            fs.mkdirs(parent);
        }
        onStore = ObjectStores.holds(fs instanceof ViewFileSystem ? fs.resolvePath(parent) : parent);
        // Other file systems have no locks, so a local one is used, named by a hash of the directory's path and bucket.
        String place = onStore ? parent.toString() : parent.toUri().getPath();
        lock = DirectLocalFileSystem.isLocal(parent)
                ? OwnerLock.acquire(java.nio.file.Path.of(parent.toUri().getPath()), PREFIX)
                : OwnerLock.acquire(
                        ScratchDirectory.systemTemp(), PREFIX + Integer.toHexString(place.hashCode()) + "-");
        root = new Path(parent, lock.name());
    }

    /** Makes a workspace for these outputs of one directory, and removes those that killed runs left there. */
    static Workspace in(FileSystem fs, Path parent, List<String> outputs) throws IOException {
        Workspace workspace = new Workspace(fs, parent);
        try {
            workspace.create(outputs);
        } catch (IOException e) {
            org.apache.hadoop.io.IOUtils.closeStream(workspace);
            throw e;
        }
        workspace.lock.removeAbandoned(workspace::remove);
        return workspace;
    }

    private void create(List<String> outputs) throws IOException {
        Path setAside = new Path(root, OLD_OUTPUT);
        if (!fs.mkdirs(root, PRIVATE) || !fs.mkdirs(setAside)) {
            throw new IOException("no directory can be made in " + FileNames.show(parent));
        }
        if (onStore) {
            for (String output : outputs) {
                // It only tells the run that removes this workspace which outputs it was for.
                fs.mkdirs(child(setAside, output));
            }
        }
    }

    Path result() {
        return new Path(root, RESULT);
    }

    Path notes() {
        return new Path(root, "notes");
    }

    /** Whether it is on an object store, where a rename won't do. */
    boolean isOnStore() {
        return onStore;
    }

    /** For the whole result, as the output of this name. */
    Publisher publisher(String output) {
        return publisher(root, output, result());
    }

    /** For the result's directories of these names, each as an output. */
    Publisher jointPublisher(List<String> outputs) {
        return jointPublisher(root, outputs);
    }

    private JointOutputs jointPublisher(Path workspace, List<String> outputs) {
        Path result = new Path(workspace, RESULT);
        return new JointOutputs(fs, workspace, outputs, name -> publisher(workspace, name, child(result, name)));
    }

    private Publisher publisher(Path workspace, String output, Path result) {
        Path target = child(parent, output);
        return onStore
                ? new StoreOutput(fs, target, workspace.getName(), result)
                : new RenamedOutput(fs, target, workspace, result);
    }

    @Override
    public void close() throws IOException {
        lock.release(this::remove);
    }

    /** If the run stopped while it published, the earlier outputs go back first. */
    private void remove(String name) throws IOException {
        Path workspace = new Path(parent, name);
        Path setAside = new Path(workspace, OLD_OUTPUT);
        List<String> earlier = fs.exists(setAside)
                ? Stream.of(fs.listStatus(setAside))
                        .map(old -> old.getPath().getName())
                        .toList()
                : List.of();
        jointPublisher(workspace, earlier).finish();
        // A local task that was just killed may still be creating its file.
        for (int attempt = 0; fs.exists(workspace); attempt++) {
            if (attempt == REMOVAL_ATTEMPTS) {
                throw new IOException("Cannot remove " + FileNames.show(workspace) + ".");
            }
            fs.delete(workspace, true);
        }
    }

    /** A name may hold a colon, which {@code new Path(parent, name)} takes for the end of a scheme. */
    static Path child(Path parent, String name) {
        return new Path(parent, new Path(null, null, name));
    }
}
