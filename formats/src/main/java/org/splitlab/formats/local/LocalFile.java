package org.splitlab.formats.local;

import java.nio.file.attribute.BasicFileAttributes;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;

/** A local file, which Hadoop treats as one block. That block's location is slow to make, so it is made on demand. */
public final class LocalFile extends LocatedFileStatus {
    public static final String HOST = "localhost";

    private static final long serialVersionUID = 1L;
    private static final FsPermission NOT_READ = FsPermission.getFileDefault();

    public LocalFile(Path path, BasicFileAttributes attributes, long blockSize) {
        super(
                attributes.size(),
                false,
                1,
                blockSize,
                attributes.lastModifiedTime().toMillis(),
                0,
                NOT_READ,
                "",
                "",
                null,
                path,
                NONE,
                null);
    }

    @Override
    public BlockLocation[] getBlockLocations() {
        return getLen() == 0
                ? new BlockLocation[0]
                : new BlockLocation[] {
                    new BlockLocation(new String[] {HOST + ":9866"}, new String[] {HOST}, 0, getLen())
                };
    }
}
