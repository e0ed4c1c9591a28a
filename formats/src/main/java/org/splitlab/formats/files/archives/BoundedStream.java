package org.splitlab.formats.files.archives;

import java.io.IOException;
import java.io.InputStream;
import org.splitlab.formats.files.codecs.BulkInputStream;

/** The next bytes of an archive's stream. Closing this leaves that stream open. */
final class BoundedStream extends BulkInputStream {
    /** For a stream that itself ends with the member. */
    static final long TO_THE_END = Long.MAX_VALUE;

    private final InputStream in;
    private long left;

    BoundedStream(InputStream in, long length) {
        this.in = in;
        this.left = length;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int read = left <= 0 ? -1 : in.read(buffer, offset, (int) Math.min(length, left));
        left -= Math.max(0, read);
        return read;
    }
}
