package org.splitlab.formats.summing;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Reads eight bytes as one number, with the first byte lowest. */
public final class Bytes {
    /** An array of words has this much room after the last, so that any word can be read sixteen bytes at a time. */
    public static final int PADDING = 16;

    private static final VarHandle EIGHT = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Bytes() {}

    static long eightAt(byte[] bytes, int index) {
        return (long) EIGHT.get(bytes, index);
    }

    static void putEight(byte[] bytes, int index, long value) {
        EIGHT.set(bytes, index, value);
    }

    /** The array, or a larger copy, with room for the length and its padding. */
    public static byte[] withRoom(byte[] bytes, int length) {
        return length + PADDING <= bytes.length
                ? bytes
                : Arrays.copyOf(bytes, Math.max(length + PADDING, bytes.length + bytes.length / 2));
    }
}
