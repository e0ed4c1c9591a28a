package org.splitlab.jobs;

import org.apache.hadoop.fs.LocalFileSystem;
import org.splitlab.formats.local.DirectLocalFileSystem;

/** {@link DirectLocalFileSystem} under the type that Hadoop requires of {@code fs.file.impl}, with no {@code .crc} files. */
public final class UncheckedLocalFileSystem extends LocalFileSystem {
    public UncheckedLocalFileSystem() {
        super(new DirectLocalFileSystem());
        setWriteChecksum(false);
        setVerifyChecksum(false);
    }
}
