package org.splitlab.formats.files.archives;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;

/** Checks a zip member's CRC, which no decoder does. */
final class ZipChecksum {
    private final String path;
    private final CheckedInputStream bytes;

    ZipChecksum(String path, InputStream decompressed) {
        this.path = path;
        this.bytes = new CheckedInputStream(decompressed, new CRC32());
    }

    /** The member's bytes, which are summed as they are read. */
    @SuppressWarnings("deprecation") // Its factory method is newer than Hadoop 3.3's commons-io.
    InputStream bytes() {
        return new CloseShieldInputStream(bytes);
    }

    /** Sums whatever the member's reader has left. */
    void readToEnd() throws IOException {
        if (bytes.read() >= 0) {
            bytes.transferTo(OutputStream.nullOutputStream());
        }
    }

    void verify(long expected) throws IOException {
        if (bytes.getChecksum().getValue() != expected) {
            throw new IOException("the checksum of " + path + " is wrong");
        }
    }
}
