package org.splitlab.mapcounts.reference;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.apache.commons.compress.compressors.lz4.BlockLZ4CompressorInputStream;
import org.jspecify.annotations.Nullable;

/** What Hadoop's Lz4Codec writes, which itself needs a library that Hadoop's client doesn't bring. */
final class HadoopLz4 extends Parts {
    private final DataInputStream in;

    /** A group of blocks begins with its decompressed length, and each block with its compressed length. */
    private int leftInGroup;

    HadoopLz4(InputStream in) {
        this.in = new DataInputStream(in);
    }

    @Override
    @Nullable
    InputStream nextPart() throws IOException {
        while (leftInGroup <= 0) {
            byte[] length = in.readNBytes(Integer.BYTES);
            if (length.length == 0) {
                return null;
            }
            leftInGroup = ByteBuffer.wrap(length).getInt();
        }
        InputStream compressed = new ByteArrayInputStream(in.readNBytes(in.readInt()));
        byte[] block = new BlockLZ4CompressorInputStream(compressed).readAllBytes();
        leftInGroup -= block.length;
        return new ByteArrayInputStream(block);
    }
}
