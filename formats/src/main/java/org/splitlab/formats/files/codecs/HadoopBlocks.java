package org.splitlab.formats.files.codecs;

import io.airlift.compress.lz4.Lz4Decompressor;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;
import org.xerial.snappy.Snappy;

/**
 * Reads Snappy and LZ4 as Hadoop frames them: a length of original bytes, then as many compressed blocks as make it up, each
 * after its own length. Hadoop's stream takes a truncated file for a whole one.
 */
final class HadoopBlocks extends BlockInputStream {
    /** Hadoop writes blocks of 256 KiB unless it is told otherwise. */
    private static final int MAX_BLOCK_BYTES = 64 << 20;

    private static final int MAX_EXPANSION = 255;

    private final BlockDecoder decoder;
    private byte[] block = new byte[0];
    private int originalBytesLeft;

    private interface BlockDecoder {
        /** Returns the number of bytes that it wrote, and fails if they would be more than {@code room}. */
        int decompress(byte[] compressed, byte[] original, int room) throws IOException;
    }

    private HadoopBlocks(InputStream in, BlockDecoder decoder) {
        super(in);
        this.decoder = decoder;
    }

    static InputStream lz4(InputStream in) {
        return new HadoopBlocks(in, (compressed, original, room) -> new Lz4Decompressor()
                .decompress(compressed, 0, compressed.length, original, 0, room));
    }

    static InputStream snappy(InputStream in) {
        return new HadoopBlocks(in, (compressed, original, room) -> {
            // The library checks no bounds.
            if (Integer.compareUnsigned(Snappy.uncompressedLength(compressed), room) > 0) {
                throw new IOException("a block holds more than its header says");
            }
            return Snappy.uncompress(compressed, 0, compressed.length, original, 0);
        });
    }

    @Override
    @Nullable
    ByteBuffer nextBlock() throws IOException {
        while (originalBytesLeft == 0) {
            if (atEnd()) {
                return null;
            }
            originalBytesLeft = length(Integer.MAX_VALUE);
        }
        byte[] compressed = take(length(MAX_BLOCK_BYTES)).array();
        int room =
                (int) Math.min(Math.min(originalBytesLeft, MAX_BLOCK_BYTES), (long) MAX_EXPANSION * compressed.length);
        if (block.length < room) {
            block = new byte[room];
        }
        int filled = decoder.decompress(compressed, block, room);
        originalBytesLeft -= filled;
        return ByteBuffer.wrap(block, 0, filled);
    }

    private int length(int limit) throws IOException {
        int length = take(Integer.BYTES).order(ByteOrder.BIG_ENDIAN).getInt();
        if (length < 0 || length > limit) {
            throw new IOException("a block has an impossible length");
        }
        return length;
    }
}
