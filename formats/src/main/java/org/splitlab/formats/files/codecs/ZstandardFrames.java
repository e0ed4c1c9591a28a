package org.splitlab.formats.files.codecs;

import io.airlift.compress.zstd.ZstdInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Passes the frames of a Zstandard file (RFC 8878) on to the decoder, and leaves out the skippable ones. The decoder alone
 * refuses those, and ignores a file's last bytes if they are too few for a magic number.
 */
final class ZstandardFrames extends BlockInputStream {
    private static final int MAGIC = 0xfd2fb528;
    /** The decoder's limit, which is also the RFC's advice. Levels up to 19 keep to it. */
    private static final int MAX_WINDOW_MIB = 8;

    private static final int MAX_HEADER_BYTES = 18;
    private static final int RLE_BLOCK = 1;

    /** A frame's or block's header, as far as it has been parsed. */
    private final ByteBuffer header = ByteBuffer.allocate(MAX_HEADER_BYTES).order(ByteOrder.LITTLE_ENDIAN);

    private int bytesAfterHeader;
    private boolean inFrame;
    private boolean hasChecksum;

    private ZstandardFrames(InputStream in) {
        super(in);
    }

    static InputStream decompress(InputStream in) {
        return new ZstdInputStream(new ZstandardFrames(in));
    }

    @Override
    @Nullable
    ByteBuffer nextBlock() throws IOException {
        if (bytesAfterHeader > 0) {
            ByteBuffer bytes = take(bytesAfterHeader);
            bytesAfterHeader = 0;
            return bytes;
        }
        header.clear();
        if (inFrame) {
            readBlockHeader();
            return header.flip();
        }
        OptionalInt magic = nextMagicNumber();
        if (magic.isEmpty()) {
            return null;
        }
        if (magic.getAsInt() != MAGIC) {
            throw new IOException("no frame begins where one must");
        }
        header.putInt(MAGIC);
        readFrameDescriptor();
        inFrame = true;
        return header.flip();
    }

    private void readFrameDescriptor() throws IOException {
        int descriptor = (int) field(1);
        boolean singleSegment = (descriptor & 0x20) != 0;
        hasChecksum = (descriptor & 0x04) != 0;
        int exponentAndMantissa = singleSegment ? 0 : (int) field(1);
        if (field((1 << (descriptor & 0x03)) / 2) != 0) {
            throw new UnsupportedFeatureException("it needs a Zstandard dictionary. Decompress it with zstd -D first.");
        }
        int sizeFlag = descriptor >> 6;
        long contentSize = field(sizeFlag == 0 && !singleSegment ? 0 : 1 << sizeFlag);
        long window =
                singleSegment ? contentSize : (8L + (exponentAndMantissa & 7)) << (7 + (exponentAndMantissa >> 3));
        if (Long.compareUnsigned(window, MAX_WINDOW_MIB << 20) > 0) {
            throw new UnsupportedFeatureException("its Zstandard window is larger than the limit of " + MAX_WINDOW_MIB
                    + " MiB. Compress it again without --long or --ultra.");
        }
    }

    private void readBlockHeader() throws IOException {
        int block = (int) field(3);
        inFrame = (block & 1) == 0;
        bytesAfterHeader = ((block >> 1) & 3) == RLE_BLOCK ? 1 : block >> 3;
        if (!inFrame && hasChecksum) {
            bytesAfterHeader += Integer.BYTES;
        }
    }

    /** Reads a little-endian number, and keeps its bytes in the header. */
    private long field(int bytes) throws IOException {
        byte[] field = take(bytes).array();
        header.put(field);
        return ByteBuffer.wrap(Arrays.copyOf(field, Long.BYTES))
                .order(ByteOrder.LITTLE_ENDIAN)
                .getLong();
    }
}
