package org.splitlab.formats.files.codecs;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Divides a bzip2 file at its markers. Each block, and each end of a stream, begins with a 48-bit marker that may lie at
 * any bit. Blocks are independent, so one that is wrapped in a header and a trailer is a complete bzip2 stream.
 */
final class Bzip2Segments {
    static final int HEADER_BYTES = 4;

    private static final long BLOCK = 0x314159265359L;
    private static final long END_OF_STREAM = 0x177245385090L;
    private static final int MARKER_BITS = 48;
    private static final int CHECKSUM_BITS = 32;
    /** A block holds at most 900,000 symbols of at most 20 bits. */
    private static final int MAX_SEGMENT_BYTES = 4 << 20;

    private final InputStream in;
    private byte[] buffer = new byte[8192];
    private int filled;
    private long bufferOffset;
    /** The bit of the buffer at which the next segment begins, or -1 at the end of the file. */
    private int marker;

    /** Reads from {@code offset} on, beginning with the first marker there. */
    Bzip2Segments(InputStream in, long offset) throws IOException {
        this.in = in;
        this.bufferOffset = offset;
        marker = findMarker(0);
        if (offset == 0 && (marker != HEADER_BYTES * Byte.SIZE || !"BZh".equals(new String(buffer, 0, 3, US_ASCII)))) {
            throw new IOException("it doesn't begin as a bzip2 file does");
        }
    }

    boolean hasNext() {
        return marker >= 0;
    }

    /** The byte of the file in which the next segment begins. */
    long nextOffset() {
        return bufferOffset + marker / Byte.SIZE;
    }

    /** The next segment as a stream that follows "BZ", or nothing if it is only the end of a stream. */
    Optional<byte[]> next() throws IOException {
        discardBefore(marker / Byte.SIZE);
        int start = marker % Byte.SIZE;
        marker = findMarker(start + MARKER_BITS);
        if (bits(start, MARKER_BITS) == BLOCK) {
            if (marker < 0) {
                throw new IOException("it ends inside a block");
            }
            return Optional.of(wrap(start, marker));
        }
        // Anything but zeros to the end of the file, or the next stream's header, would be data that we can't read.
        int trailerEnd = (start + MARKER_BITS + CHECKSUM_BITS + Byte.SIZE - 1) / Byte.SIZE;
        if (marker < 0 ? !isZeroPadding(trailerEnd) : marker != (trailerEnd + HEADER_BYTES) * Byte.SIZE) {
            throw new IOException("the end of a stream is damaged");
        }
        return Optional.empty();
    }

    private boolean isZeroPadding(int from) {
        return from <= filled && IntStream.range(from, filled).allMatch(index -> buffer[index] == 0);
    }

    private byte[] wrap(int from, int to) {
        int wholeBytes = (to - from) / Byte.SIZE;
        int oddBits = (to - from) % Byte.SIZE;
        ByteBuffer stream = ByteBuffer.allocate(wholeBytes + 16).put((byte) 'h').put((byte) '9');
        for (int index = 0; index < wholeBytes; index++) {
            stream.put((byte) ((buffer[index] << from) | ((buffer[index + 1] & 0xff) >> (Byte.SIZE - from))));
        }
        // A stream of one block has that block's checksum. The trailer follows the block with no padding.
        long checksum = bits(from + MARKER_BITS, CHECKSUM_BITS);
        long head = (bits(to - oddBits, oddBits) << MARKER_BITS) | END_OF_STREAM;
        int spare = Long.SIZE - MARKER_BITS - oddBits;
        stream.putLong((head << spare) | (checksum >>> (CHECKSUM_BITS - spare)));
        return stream.putInt((int) (checksum << spare)).array();
    }

    private int findMarker(int fromBit) throws IOException {
        long window = 0;
        for (int index = fromBit / Byte.SIZE; index < filled || fill(); index++) {
            window = (window << Byte.SIZE) | (buffer[index] & 0xff);
            for (int shift = Byte.SIZE - 1; shift >= 0; shift--) {
                long candidate = (window >>> shift) & ((1L << MARKER_BITS) - 1);
                int bit = (index + 1) * Byte.SIZE - shift - MARKER_BITS;
                if ((candidate == BLOCK || candidate == END_OF_STREAM) && bit >= fromBit) {
                    return bit;
                }
            }
        }
        return -1;
    }

    private long bits(int from, int count) {
        long value = 0;
        for (int bit = from; bit < from + count; bit++) {
            value = (value << 1) | ((buffer[bit / Byte.SIZE] >> (Byte.SIZE - 1 - bit % Byte.SIZE)) & 1);
        }
        return value;
    }

    private void discardBefore(int index) {
        System.arraycopy(buffer, index, buffer, 0, filled - index);
        filled -= index;
        bufferOffset += index;
    }

    private boolean fill() throws IOException {
        if (filled >= MAX_SEGMENT_BYTES) {
            throw new IOException("no bzip2 block begins where one must");
        }
        if (filled == buffer.length) {
            buffer = Arrays.copyOf(buffer, 2 * filled);
        }
        int read = in.readNBytes(buffer, filled, buffer.length - filled);
        filled += read;
        return read > 0;
    }
}
