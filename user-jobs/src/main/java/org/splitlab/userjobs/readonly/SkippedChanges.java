package org.splitlab.userjobs.readonly;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;

/** What runs in the place of each change to a file under the {@link ReadOnlyAgent}. Changed classes call it by name. */
public final class SkippedChanges {
    private static final Set<Change> SKIPPED = Collections.synchronizedSet(new LinkedHashSet<>());

    /** splitlab's own threads must still remove their temporary files. */
    private static final InheritableThreadLocal<Boolean> IS_DRIVER = new InheritableThreadLocal<>();

    /**
     * One change that was not made.
     *
     * @param operation the name of the method, such as {@code delete}
     * @param path with its scheme, where that is known
     */
    public record Change(String operation, String path) {}

    private SkippedChanges() {}

    /** From now on this thread, and those that it starts, can't delete or move a file through Java's own classes either. */
    public static void includePlainJavaOnThisThread() {
        IS_DRIVER.set(true);
    }

    public static List<Change> soFar() {
        return List.copyOf(SKIPPED);
    }

    public static void note(String operation, Object fileSystem, Object path) {
        Object qualified = fileSystem instanceof FileSystem owner && path instanceof org.apache.hadoop.fs.Path given
                ? given.makeQualified(owner.getUri(), owner.getWorkingDirectory())
                : path;
        SKIPPED.add(new Change(operation, String.valueOf(qualified)));
    }

    public static FSDataOutputStream discardingStream() {
        return new FSDataOutputStream(OutputStream.nullOutputStream(), null);
    }

    public static RuntimeException unsupported(String operation) {
        return new UnsupportedOperationException(
                "The driver calls " + operation + ", and no file may change while a job is only planned.");
    }

    public static boolean delete(File file) {
        return skips("delete", file) || file.delete();
    }

    public static void delete(Path file) throws IOException {
        if (!skips("delete", file.toFile())) {
            Files.delete(file);
        }
    }

    public static void deleteOnExit(File file) {
        if (!skips("delete", file)) {
            file.deleteOnExit();
        }
    }

    public static boolean deleteIfExists(Path file) throws IOException {
        return skips("delete", file.toFile()) || Files.deleteIfExists(file);
    }

    public static boolean renameTo(File file, File target) {
        return skips("rename", file) || file.renameTo(target);
    }

    public static Path move(Path file, Path target, CopyOption... options) throws IOException {
        return skips("rename", file.toFile()) ? target : Files.move(file, target, options);
    }

    private static boolean skips(String operation, File file) {
        boolean isDriver = IS_DRIVER.get() != null;
        if (isDriver) {
            SKIPPED.add(new Change(operation, "file:" + file.getAbsolutePath()));
        }
        return isDriver;
    }
}
