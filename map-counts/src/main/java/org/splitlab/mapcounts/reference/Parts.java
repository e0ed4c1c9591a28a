package org.splitlab.mapcounts.reference;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** A stream that is made one part at a time. */
abstract class Parts extends InputStream {
    private @Nullable InputStream part = InputStream.nullInputStream();

    /** Null after the last. */
    abstract @Nullable InputStream nextPart() throws IOException;

    @Override
    public int read() throws IOException {
        byte[] one = readNBytes(1);
        return one.length == 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        while (part != null) {
            int count = length == 0 ? 0 : part.read(bytes, offset, length);
            if (count >= 0) {
                return count;
            }
            part = nextPart();
        }
        return -1;
    }
}
