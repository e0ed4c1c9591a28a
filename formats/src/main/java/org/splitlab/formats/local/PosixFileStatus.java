package org.splitlab.formats.local;

import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;

/** Looks up the names of the owner and the group only on demand, since that takes longer than all the rest. */
final class PosixFileStatus extends FileStatus {
    private static final long serialVersionUID = 1L;

    private final transient PosixFileAttributes attributes;

    PosixFileStatus(Path path, PosixFileAttributes attributes, long blockSize) {
        super(
                attributes.size(),
                attributes.isDirectory(),
                1,
                blockSize,
                attributes.lastModifiedTime().toMillis(),
                attributes.lastAccessTime().toMillis(),
                FsPermission.valueOf("-" + PosixFilePermissions.toString(attributes.permissions())),
                "",
                "",
                path);
        this.attributes = attributes;
    }

    @Override
    public String getOwner() {
        lookUpNames();
        return super.getOwner();
    }

    @Override
    public String getGroup() {
        lookUpNames();
        return super.getGroup();
    }

    @Override
    public String toString() {
        lookUpNames();
        return super.toString();
    }

    private Object writeReplace() {
        lookUpNames();
        return this;
    }

    private synchronized void lookUpNames() {
        if (super.getOwner().isEmpty()) {
            setOwner(attributes.owner().getName());
            setGroup(attributes.group().getName());
        }
    }
}
