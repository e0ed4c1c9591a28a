package org.splitlab.dbimport.incremental;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;
import org.splitlab.formats.local.ScratchDirectory;

/**
 * Refuses a second run on this machine before it has done any work. The system frees the lock however its process ends.
 * The rows don't depend on it: of two runs that both get this far, only one can publish.
 */
record RunLock(Path file, FileChannel channel) implements Closeable {
    /** Empty if another run has it. */
    static Optional<RunLock> tryAcquire(String target) throws IOException {
        String name = DigestUtils.sha256Hex(System.getProperty("user.name") + " " + target);
        Path file = ScratchDirectory.systemTemp().resolve(".splitlab-incremental-" + name.substring(0, 16));
        FileChannel channel = FileChannel.open(file, CREATE, WRITE, NOFOLLOW_LINKS);
        try {
            if (channel.tryLock() != null) {
                return Optional.of(new RunLock(file, channel));
            }
        } catch (OverlappingFileLockException heldInThisJvm) {
            // As for another process.
        }
        channel.close();
        return Optional.empty();
    }

    @Override
    public void close() throws IOException {
        try (channel) {
            Files.deleteIfExists(file);
        }
    }
}
