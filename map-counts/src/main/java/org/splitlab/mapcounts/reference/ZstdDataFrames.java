package org.splitlab.mapcounts.reference;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.utils.ByteUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** A Zstandard file without its skippable frames, such as pzstd writes, which the decoder doesn't know. */
final class ZstdDataFrames extends Parts {
    private static final long SKIPPABLE = 0x184d2a5;
    private static final int[] DICTIONARY_ID_BYTES = {0, 1, 2, 4};
    private static final int[] CONTENT_SIZE_BYTES = {0, 2, 4, 8};

    private final InputStream buffered;
    private boolean betweenFrames = true;
    private int checksumBytes;

    ZstdDataFrames(InputStream buffered) {
        this.buffered = buffered;
    }

    @Override
    @Nullable
    InputStream nextPart() throws IOException {
        byte[] next = Archives.peek(buffered);
        if (!betweenFrames) {
            int header = (int) ByteUtils.fromLittleEndian(next, 0, 3);
            betweenFrames = header % 2 == 1;
            boolean repeatsOneByte = (header & 6) == 2;
            return copy(3 + (repeatsOneByte ? 1 : header / 8) + (betweenFrames ? checksumBytes : 0));
        }
        if (next.length == 0) {
            return null;
        }
        if (ByteUtils.fromLittleEndian(next, 0, 4) >> 4 == SKIPPABLE) {
            buffered.skipNBytes(8 + ByteUtils.fromLittleEndian(next, 4, 4));
            return InputStream.nullInputStream();
        }
        int flags = next[4] & 0xff;
        // A frame of one segment has no byte for its window, but at least one for its content's size.
        int windowBytes = (flags & 0x20) == 0 || flags < 0x40 ? 1 : 0;
        checksumBytes = flags & 4;
        betweenFrames = false;
        return copy(5 + windowBytes + DICTIONARY_ID_BYTES[flags % 4] + CONTENT_SIZE_BYTES[flags / 0x40]);
    }

    private InputStream copy(int length) throws IOException {
        return new ByteArrayInputStream(IOUtils.readFully(buffered, length));
    }
}
