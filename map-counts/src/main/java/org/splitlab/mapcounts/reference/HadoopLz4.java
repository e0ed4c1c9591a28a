package org.splitlab.mapcounts.reference;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.apache.commons.compress.compressors.lz4.BlockLZ4CompressorInputStream;

/** What Hadoop's Lz4Codec writes, which itself needs a library that Hadoop's client doesn't bring. */
final class HadoopLz4 extends InputStream {
    private final DataInputStream in;
    private ByteBuffer block = ByteBuffer.allocate(0);

    /** A group of blocks begins with its decompressed length, and each block with its compressed length. */
    private int leftInGroup;

    HadoopLz4(InputStream in) {
        this.in = new DataInputStream(in);
    }

    @Override
    public int read() throws IOException {
        return fill() ? block.get() & 0xff : -1;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        if (!fill()) {
            return -1;
        }
        int count = Math.min(length, block.remaining());
        block.get(bytes, offset, count);
        return count;
    }

    private boolean fill() throws IOException {
        while (!block.hasRemaining()) {
            if (leftInGroup > 0) {
                InputStream compressed = new ByteArrayInputStream(in.readNBytes(in.readInt()));
                block = ByteBuffer.wrap(new BlockLZ4CompressorInputStream(compressed).readAllBytes());
                leftInGroup -= block.remaining();
            } else {
                byte[] length = in.readNBytes(Integer.BYTES);
                if (length.length == 0) {
                    return false;
                }
                leftInGroup = ByteBuffer.wrap(length).getInt();
            }
        }
        return true;
    }
}
