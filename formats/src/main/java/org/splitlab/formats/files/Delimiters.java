package org.splitlab.formats.files;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * The bytes at which a record may end; see {@link FileSettings#setDelimiters}. All are ASCII, so they are found without
 * decoding.
 */
public enum Delimiters {
    /** LF, CR, or the two together. A record is one line, without its ending. */
    LINE_ENDS,
    /** Space, tab, LF, CR and form feed, as in Hadoop's wordcount. A record is a large run of whole words. */
    WHITESPACE;

    private static final VarHandle EIGHT_BYTES =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EACH_BYTE = 0x0101010101010101L;
    private static final long LOW_BITS = 0x7f * EACH_BYTE;

    /** Whether the byte is one of these delimiters. */
    public boolean matches(byte value) {
        return (topBits(value & 0xff) & 0x80) != 0;
    }

    /** The index of the first delimiter in the range, or -1. */
    public int first(byte[] bytes, int from, int to) {
        int index = from;
        for (; index + Long.BYTES <= to; index += Long.BYTES) {
            long found = topBits((long) EIGHT_BYTES.get(bytes, index));
            if (found != 0) {
                return index + Long.numberOfTrailingZeros(found) / Byte.SIZE;
            }
        }
        for (; index < to; index++) {
            if (matches(bytes[index])) {
                return index;
            }
        }
        return -1;
    }

    /** The index of the last delimiter in the range, or -1. */
    public int last(byte[] bytes, int from, int to) {
        for (int index = to - 1; index >= from; index--) {
            if (matches(bytes[index])) {
                return index;
            }
        }
        return -1;
    }

    /** Sets the top bit of each of the eight bytes that is whitespace, and clears every other bit. */
    public static long markWhitespace(long eightBytes) {
        long low = eightBytes & LOW_BITS;
        long tabToReturn = atLeast(low, '\t') & ~atLeast(low, '\r' + 1) & differs(low, 0x0b);
        return (tabToReturn | ~differs(low, ' ')) & ~eightBytes & ~LOW_BITS;
    }

    private long topBits(long eightBytes) {
        if (this == WHITESPACE) {
            return markWhitespace(eightBytes);
        }
        long low = eightBytes & LOW_BITS;
        return ~(differs(low, '\n') & differs(low, '\r')) & ~eightBytes & ~LOW_BITS;
    }

    // Both set each byte's top bit if true. They add within seven bits, so no carry crosses into the next byte.
    private static long atLeast(long low, int value) {
        return low + (0x80 - value) * EACH_BYTE;
    }

    private static long differs(long low, int value) {
        return (low ^ (value * EACH_BYTE)) + LOW_BITS;
    }
}
