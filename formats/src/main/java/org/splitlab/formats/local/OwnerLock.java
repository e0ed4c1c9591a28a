package org.splitlab.formats.local;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.net.NetUtils;

/**
 * A locked file, {@code NAME.lock}, which says that the temporary directory {@code NAME} is in use. The system frees the
 * lock however its process ends, and unlike a process id it means the same in every container.
 */
public final class OwnerLock {
    private static final String SUFFIX = ".lock";

    /** Some shared file systems keep each host's locks to itself, so a host judges only its own. */
    private static final String HOST =
            Integer.toHexString(NetUtils.getLocalHostname().hashCode()) + "-";

    /** A process must not probe its own locks: closing any channel to a file frees its lock on that file. */
    private static final String PROCESS =
            Long.toHexString(ThreadLocalRandom.current().nextLong()) + "-";

    private static final AtomicInteger ACQUIRED = new AtomicInteger();

    private final Path directory;
    private final String prefix;
    private final String name;
    private final FileChannel channel;

    /** Removes the temporary directory of the given name. */
    @FunctionalInterface
    public interface Removal {
        void remove(String name) throws IOException;
    }

    private OwnerLock(Path directory, String prefix) throws IOException {
        this.directory = directory;
        this.prefix = prefix + HOST;
        name = this.prefix + PROCESS + ACQUIRED.incrementAndGet();
        channel = FileChannel.open(file(), CREATE_NEW, WRITE);
        try {
            channel.lock();
        } catch (IOException noLocksHere) {
            // Then no other run can take the lock either, and so none removes our files.
        }
    }

    /** Takes a new name that starts with the prefix. Make its directory only after this. */
    public static OwnerLock acquire(Path directory, String prefix) throws IOException {
        while (true) {
            OwnerLock lock = new OwnerLock(directory, prefix);
            // Another run may have found the file before it was locked, and removed it.
            if (Files.exists(lock.file())) {
                return lock;
            }
            lock.channel.close();
        }
    }

    public String name() {
        return name;
    }

    /** Removes what this user's dead processes left under the same prefix. */
    public void removeAbandoned(Removal removal) {
        for (String entry : Objects.requireNonNullElse(directory.toFile().list(), new String[0])) {
            if (entry.startsWith(prefix) && entry.endsWith(SUFFIX) && !entry.startsWith(prefix + PROCESS)) {
                try {
                    removeIfAbandoned(entry.substring(0, entry.length() - SUFFIX.length()), removal);
                } catch (IOException | OverlappingFileLockException leftForLater) {
                    // Another run or thread is removing it, or it can't be removed now. Neither is this run's failure.
                }
            }
        }
    }

    private void removeIfAbandoned(String otherName, Removal removal) throws IOException {
        Path other = directory.resolve(otherName + SUFFIX);
        if (!Files.getOwner(other, NOFOLLOW_LINKS).equals(Files.getOwner(file()))) {
            return;
        }
        try (FileChannel probe = FileChannel.open(other, WRITE, NOFOLLOW_LINKS)) {
            if (probe.tryLock() != null) {
                removal.remove(otherName);
                Files.delete(other);
            }
        }
    }

    /** Removes the directory and then the lock file. If the first fails, the file stays for a later run to find. */
    public void release(Removal removal) throws IOException {
        try (channel) {
            removal.remove(name);
            Files.deleteIfExists(file());
        }
    }

    private Path file() {
        return directory.resolve(name + SUFFIX);
    }
}
