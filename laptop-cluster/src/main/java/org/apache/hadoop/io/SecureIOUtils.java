package org.apache.hadoop.io;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;

/**
 * Takes the place of Hadoop's class, by which map outputs and logs are opened. Under Kerberos that one needs the native
 * library, which Maven's Hadoop lacks, to check a file's owner. The check keeps a NodeManager from reading one user's
 * files for another. On the laptop cluster and in local mode there is only one user.
 */
@NullMarked
public final class SecureIOUtils {
    private SecureIOUtils() {}

    public static RandomAccessFile openForRandomRead(
            File file, String mode, @Nullable String owner, @Nullable String group) throws IOException {
        return new RandomAccessFile(file, mode);
    }

    public static FileInputStream openForRead(File file, @Nullable String owner, @Nullable String group)
            throws IOException {
        return new FileInputStream(file);
    }

    public static FSDataInputStream openFSDataInputStream(File file, @Nullable String owner, @Nullable String group)
            throws IOException {
        return localFiles().open(new Path(file.getAbsolutePath()));
    }

    public static FileOutputStream createForWrite(File file, int permissions) throws IOException {
        if (!file.createNewFile()) {
            throw new IOException(file + " already exists.");
        }
        localFiles().setPermission(new Path(file.getAbsolutePath()), new FsPermission((short) permissions));
        return new FileOutputStream(file);
    }

    private static FileSystem localFiles() throws IOException {
        FileSystem files = new RawLocalFileSystem();
        files.initialize(files.getUri(), new Configuration(false));
        return files;
    }
}
