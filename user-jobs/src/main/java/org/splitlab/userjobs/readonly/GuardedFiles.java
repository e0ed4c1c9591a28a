package org.splitlab.userjobs.readonly;

import static org.splitlab.userjobs.readonly.SkippedChanges.skips;

import java.io.File;
import java.io.IOException;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;

/** Stands in for the methods that {@link PlainJavaDeletes} replaces. Changed classes call it by name. */
public final class GuardedFiles {
    private GuardedFiles() {}

    public static boolean delete(File file) {
        return skips("delete", file) || file.delete();
    }

    public static void delete(Path file) throws IOException {
        if (!skips("delete", asFile(file))) {
            Files.delete(file);
        }
    }

    public static void deleteOnExit(File file) {
        if (!skips("deleteOnExit", file)) {
            file.deleteOnExit();
        }
    }

    public static boolean deleteIfExists(Path file) throws IOException {
        return skips("delete", asFile(file)) || Files.deleteIfExists(file);
    }

    public static boolean renameTo(File file, File target) {
        return skips("rename", file, target) || file.renameTo(target);
    }

    public static Path move(Path file, Path target, CopyOption... options) throws IOException {
        return skips("rename", asFile(file), asFile(target)) ? target : Files.move(file, target, options);
    }

    public static Path setPosixFilePermissions(Path file, Set<PosixFilePermission> mode) throws IOException {
        return skips("chmod", asFile(file)) ? file : Files.setPosixFilePermissions(file, mode);
    }

    public static int chmod(String file, String mode) throws IOException {
        return chmod(file, mode, false);
    }

    public static int chmod(String file, String mode, boolean recursive) throws IOException {
        return skips("chmod", new File(file)) ? 0 : FileUtil.chmod(file, mode, recursive);
    }

    public static boolean setReadable(File file, boolean on) {
        return setReadable(file, on, true);
    }

    public static boolean setReadable(File file, boolean on, boolean ownerOnly) {
        return skips("chmod", file) || file.setReadable(on, ownerOnly);
    }

    public static boolean setWritable(File file, boolean on) {
        return setWritable(file, on, true);
    }

    public static boolean setWritable(File file, boolean on, boolean ownerOnly) {
        return skips("chmod", file) || file.setWritable(on, ownerOnly);
    }

    public static boolean setExecutable(File file, boolean on) {
        return setExecutable(file, on, true);
    }

    public static boolean setExecutable(File file, boolean on, boolean ownerOnly) {
        return skips("chmod", file) || file.setExecutable(on, ownerOnly);
    }

    public static boolean copy(
            FileSystem fs, org.apache.hadoop.fs.Path source, File target, boolean deleteSource, Configuration conf)
            throws IOException {
        return skips("copy", target) || FileUtil.copy(fs, source, target, deleteSource, conf);
    }

    public static void replaceFile(File source, File target) throws IOException {
        if (!skips("rename", source, target)) {
            FileUtil.replaceFile(source, target);
        }
    }

    /** {@code toFile} refuses a path in a zip file. */
    private static File asFile(Path path) {
        return new File(path.toString());
    }
}
