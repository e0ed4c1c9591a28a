package org.splitlab.baselines;

import java.io.Closeable;
import java.io.IOException;
import java.util.Collection;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.ShutdownHookManager;
import org.splitlab.baselines.process.FileTree;
import org.splitlab.formats.InputException;
import org.splitlab.formats.local.DirectLocalFileSystem;
import org.splitlab.formats.local.FileNames;
import org.splitlab.formats.local.ScratchDirectory;

/**
 * A private directory on the default file system. It is removed when it is closed, or when this process is stopped, unless
 * a driver may have moved a user's files into it. So it is no {@link ScratchDirectory}, which a later run would remove.
 */
final class ScratchOutput implements Closeable {
    static final String PREFIX = "splitlab-output-";

    /** Ahead of Hadoop's hook that closes the file systems. */
    private static final int HOOK_PRIORITY = 100;

    private final Configuration conf;
    private final Consumer<String> notices;
    private final FileSystem fs;
    private final Path root;
    private final long created;
    private final NavigableSet<Path> watched = new ConcurrentSkipListSet<>();
    private final Runnable hook = this::removeOnExit;

    ScratchOutput(Configuration conf, Consumer<String> notices) throws IOException {
        this.conf = conf;
        this.notices = notices;
        Path parent = FileSystem.getDefaultUri(conf).getScheme().equals("file")
                ? new Path("file:" + plainTemp())
                : FileSystem.get(conf).getHomeDirectory();
        fs = DirectLocalFileSystem.forPath(parent, conf);
        root = new Path(parent, PREFIX + UUID.randomUUID());
        fs.mkdirs(root, new FsPermission((short) 0700));
        created = fs.getFileStatus(root).getModificationTime();
        ShutdownHookManager.get().addShutdownHook(hook, HOOK_PRIORITY);
    }

    /** Hadoop's paths break on a comma and the like. */
    private static String plainTemp() throws IOException {
        String temp = ScratchDirectory.systemTemp().toRealPath().toString();
        return temp.matches("[\\p{L}\\w/.+-]*") ? temp : "/tmp";
    }

    /** It doesn't exist yet. It is one level down, since drivers also write beside it, as to {@code OUTPUT-temp}. */
    String path() {
        return root.toUri().getPath() + "/output";
    }

    /** By its file system's clock. */
    long created() {
        return created;
    }

    /** Notes files of the user's, which must outlast the run. */
    void watch(Collection<Path> files) {
        files.stream()
                .filter(file -> !file.toUri().getPath().contains(root.getName()))
                .forEach(watched::add);
    }

    /** Throws if a file that is watched has gone. */
    @Override
    public void close() throws IOException {
        ShutdownHookManager.get().removeShutdownHook(hook);
        remove();
    }

    private void removeOnExit() {
        try {
            remove();
        } catch (IOException e) {
            notices.accept(String.valueOf(e.getMessage()));
        }
    }

    private void remove() throws IOException {
        Optional<Path> gone = firstGone();
        String kept = "";
        if (gone.isPresent() ? fs.listStatus(root).length > 0 : holdsOlderFile()) {
            kept = " The scratch directory " + FileNames.show(root)
                    + " is kept: take what is yours from it, and then remove it.";
        } else {
            delete();
        }
        if (gone.isPresent()) {
            throw new InputException(FileNames.show(gone.get()) + " was there before the driver ran, and is gone."
                    + kept + " Each check runs the driver again, so it must leave its input in place.");
        }
        if (!kept.isEmpty()) {
            notices.accept("The driver put files that are older than this run with its output." + kept);
        }
    }

    private Optional<Path> firstGone() throws IOException {
        for (Path file : watched) {
            if (!DirectLocalFileSystem.forPath(file, conf).exists(file)) {
                return Optional.of(file);
            }
        }
        return Optional.empty();
    }

    /** A file keeps its time when it is renamed, so this finds one that nothing named. */
    private boolean holdsOlderFile() {
        return FileTree.at(root, conf).stream().anyMatch(file -> file.getModificationTime() < created);
    }

    private void delete() throws IOException {
        // Unlike a file system's delete, this follows no symbolic link.
        boolean isDeleted = DirectLocalFileSystem.isLocal(root)
                ? FileUtil.fullyDelete(
                        java.nio.file.Path.of(root.toUri().getPath()).toFile())
                : fs.delete(root, true);
        if (!isDeleted && fs.exists(root)) {
            throw new IOException("Cannot remove the scratch directory " + FileNames.show(root) + ".");
        }
    }
}
