package org.splitlab.mapcounts.reference;

import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.jspecify.annotations.Nullable;

/** The text of concatenated bzip2 streams, which zeros may follow. */
final class PaddedBzip2 extends Parts {
    private final InputStream buffered;

    PaddedBzip2(InputStream buffered) {
        this.buffered = buffered;
    }

    @Override
    @Nullable
    InputStream nextPart() throws IOException {
        byte[] next = Archives.peek(buffered);
        if (next.length > 0 && next[0] != 0) {
            return new BZip2CompressorInputStream(buffered);
        }
        for (int padding = buffered.read(); padding >= 0; padding = buffered.read()) {
            if (padding != 0) {
                throw new IOException("there is more after the zeros that end it");
            }
        }
        return null;
    }
}
