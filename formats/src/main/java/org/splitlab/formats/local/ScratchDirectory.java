package org.splitlab.formats.local;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.apache.hadoop.fs.FileUtil;
import org.jspecify.annotations.Nullable;

/** A private, temporary directory. Closing removes it; if its process is killed, the next one made in its place does. */
public final class ScratchDirectory implements Closeable {
    private static final String PREFIX = "splitlab-scratch-";

    private final Path parent;
    private final OwnerLock lock;
    private @Nullable ScratchDirectory holderOfLink;

    private ScratchDirectory(Path parent, String prefix) throws IOException {
        this.parent = parent.toRealPath();
        lock = OwnerLock.acquire(this.parent, prefix);
        lock.removeAbandoned(this::remove);
        Files.createDirectory(
                path(), PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    }

    /** Makes one in {@code java.io.tmpdir}. */
    public static ScratchDirectory create() throws IOException {
        return new ScratchDirectory(systemTemp(), PREFIX);
    }

    /** Makes a hidden one in an existing directory, for files that will be renamed into that. */
    public static ScratchDirectory in(Path parent) throws IOException {
        return new ScratchDirectory(parent, "." + PREFIX);
    }

    public static Path systemTemp() {
        return Path.of(System.getProperty("java.io.tmpdir"));
    }

    /** Absolute, and through no symbolic link. */
    public Path path() {
        return parent.resolve(lock.name());
    }

    /**
     * A name for it that Hadoop's own temporary files can go under. Those break on a space, a comma or
     * <code>${name}</code>, so such a path is reached through a link in {@code /tmp}.
     */
    public synchronized Path plainPath() throws IOException {
        if (path().toString().matches("[\\p{L}\\w/.+-]*")) {
            return path();
        }
        if (holderOfLink == null) {
            holderOfLink = new ScratchDirectory(Path.of("/tmp"), PREFIX);
            Files.createSymbolicLink(holderOfLink.path().resolve("link"), path());
        }
        return holderOfLink.path().resolve("link");
    }

    @Override
    public synchronized void close() throws IOException {
        if (holderOfLink != null) {
            holderOfLink.close();
        }
        lock.release(this::remove);
    }

    private void remove(String name) throws IOException {
        Path directory = parent.resolve(name);
        if (Files.isDirectory(directory, LinkOption.NOFOLLOW_LINKS) && !FileUtil.fullyDelete(directory.toFile())) {
            throw new IOException("Cannot remove the scratch directory " + directory + ".");
        }
    }
}
