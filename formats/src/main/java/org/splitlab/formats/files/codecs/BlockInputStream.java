package org.splitlab.formats.files.codecs;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Reads a compressed format that is made of blocks, one block at a time. */
abstract class BlockInputStream extends BulkInputStream {
    private static final int SKIPPABLE_MAGIC = 0x184d2a50;

    private final InputStream in;
    private ByteBuffer block = ByteBuffer.allocate(0);

    BlockInputStream(InputStream in) {
        this.in = new BufferedInputStream(in);
    }

    /** The next bytes to pass on, of which there may be none; null at the end. */
    abstract @Nullable ByteBuffer nextBlock() throws IOException;

    /** Whether the compressed stream is used up. */
    final boolean atEnd() throws IOException {
        in.mark(1);
        boolean atEnd = in.read() < 0;
        in.reset();
        return atEnd;
    }

    /** The next compressed bytes, in little-endian order. */
    final ByteBuffer take(int length) throws IOException {
        byte[] bytes = in.readNBytes(length);
        if (bytes.length < length) {
            throw new EOFException("it ends inside a block");
        }
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** The magic number of the next frame that isn't skippable, as LZ4 and Zstandard both define those; empty at the end. */
    final OptionalInt nextMagicNumber() throws IOException {
        while (!atEnd()) {
            int magic = take(Integer.BYTES).getInt();
            if ((magic & ~0xf) != SKIPPABLE_MAGIC) {
                return OptionalInt.of(magic);
            }
            in.skipNBytes(Integer.toUnsignedLong(take(Integer.BYTES).getInt()));
        }
        return OptionalInt.empty();
    }

    @Override
    public final int read(byte[] buffer, int offset, int length) throws IOException {
        while (!block.hasRemaining()) {
            ByteBuffer next = nextBlock();
            if (next == null) {
                return -1;
            }
            block = next;
        }
        int copied = Math.min(length, block.remaining());
        block.get(buffer, offset, copied);
        return copied;
    }

    @Override
    public final void close() throws IOException {
        in.close();
    }
}
