package org.splitlab.jobs;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.Shell;
import org.splitlab.formats.local.DirectLocalFileSystem;

/** Keeps a new file from being open to more people than the one that it replaces. */
public final class Access {
    private static final int GROUP_BITS = 0070;
    private static final int OWNER_BITS = 0700;

    private Access() {}

    /** Gives a local file the group of another, and takes away each permission that the other lacks. */
    public static void narrow(java.nio.file.Path file, java.nio.file.Path limit) throws IOException {
        Path path = new Path(file.toUri());
        FileSystem fs = DirectLocalFileSystem.forPath(path, new Configuration(false));
        narrow(fs, fs.getFileStatus(path), List.of(fs.getFileStatus(new Path(limit.toUri()))));
        keepPrivateIfAclIsLost(fs, path, new Path(limit.toUri()));
    }

    /** The same for a directory and its files. */
    static void narrow(FileSystem fs, Path directory, FileStatus directoryLimit, List<FileStatus> fileLimits)
            throws IOException {
        if (!fileLimits.isEmpty()) {
            for (FileStatus file : fs.listStatus(directory)) {
                narrow(fs, file, fileLimits);
            }
        }
        narrow(fs, fs.getFileStatus(directory), List.of(directoryLimit));
    }

    /**
     * With an ACL, a mode's group bits are a mask and not the group's rights, and single users may be shut out. So the mode
     * alone would open the new file to people whom the old one was closed to.
     */
    static void keepPrivateIfAclIsLost(FileSystem fs, Path file, Path replaced) throws IOException {
        if (hasAcl(fs, replaced) && !hasAcl(fs, file)) {
            int mode = fs.getFileStatus(file).getPermission().toShort();
            fs.setPermission(file, new FsPermission((short) (mode & OWNER_BITS)));
        }
    }

    /** Java can't see the ACL of a local file. POSIX has {@code ls} show a plus sign after the mode. */
    private static boolean hasAcl(FileSystem fs, Path file) throws IOException {
        return DirectLocalFileSystem.isLocal(file)
                ? Shell.execCommand("ls", "-ld", file.toUri().getPath()).startsWith("+", "drwxrwxrwx".length())
                : fs.getFileStatus(file).hasAcl();
    }

    private static void narrow(FileSystem fs, FileStatus file, List<FileStatus> limits) throws IOException {
        String group = limits.get(0).getGroup();
        int mode = file.getPermission().toShort();
        if (!group.equals(file.getGroup()) && !trySetGroup(fs, file.getPath(), group)) {
            mode &= ~GROUP_BITS;
        }
        for (FileStatus limit : limits) {
            mode &= limit.getPermission().toShort() & (group.equals(limit.getGroup()) ? ~0 : ~GROUP_BITS);
        }
        if (mode != file.getPermission().toShort()) {
            fs.setPermission(file.getPath(), new FsPermission((short) mode));
        }
    }

    private static boolean trySetGroup(FileSystem fs, Path path, String group) {
        try {
            fs.setOwner(path, null, group);
            return true;
        } catch (IOException notAMember) {
            return false;
        }
    }
}
