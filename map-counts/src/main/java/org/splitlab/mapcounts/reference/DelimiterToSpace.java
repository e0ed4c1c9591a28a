package org.splitlab.mapcounts.reference;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/** Replaces each record delimiter with a space, taking matches from the left. */
final class DelimiterToSpace extends FilterOutputStream {
    private final byte[] delimiter;
    private final byte[] held;
    private int size;

    DelimiterToSpace(OutputStream out, byte[] delimiter) {
        super(out);
        this.delimiter = delimiter;
        this.held = new byte[delimiter.length];
    }

    @Override
    public void write(int next) throws IOException {
        held[size++] = (byte) next;
        if (size < held.length) {
            return;
        }
        if (Arrays.equals(held, delimiter)) {
            out.write(' ');
            size = 0;
        } else {
            out.write(held[0]);
            System.arraycopy(held, 1, held, 0, --size);
        }
    }

    @Override
    public void close() throws IOException {
        out.write(held, 0, size);
        size = 0;
        super.close();
    }
}
