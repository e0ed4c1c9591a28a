package org.splitlab.formats.files.codecs;

import java.io.IOException;
import java.io.InputStream;

/** A stream whose subclass writes only the method that fills an array. */
public abstract class BulkInputStream extends InputStream {
    @Override
    public abstract int read(byte[] buffer, int offset, int length) throws IOException;

    @Override
    public final int read() throws IOException {
        byte[] one = new byte[1];
        return readNBytes(one, 0, 1) == 0 ? -1 : one[0] & 0xff;
    }
}
