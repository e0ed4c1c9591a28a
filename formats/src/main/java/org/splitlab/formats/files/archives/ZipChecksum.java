package org.splitlab.formats.files.archives;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/** Checks a zip member's CRC, which no decoder does. */
final class ZipChecksum {
    private final String path;
    private final CheckedInputStream bytes;

    ZipChecksum(String path, InputStream decompressed) {
        this.path = path;
        this.bytes = new CheckedInputStream(decompressed, new CRC32());
    }

    /** The member's bytes, which are summed as they are read. */
    InputStream bytes() {
        return new BoundedStream(bytes, BoundedStream.TO_THE_END);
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
