package org.splitlab.formats.summing;

import java.util.concurrent.ThreadLocalRandom;

/**
 * Turns a word of up to 15 bytes into two numbers, so that it is compared in two steps. The head is bytes 0 to 7; the
 * tail is bytes 8 to 14 and then the length. It reads sixteen bytes at a time, so arrays need {@link Bytes#PADDING}.
 */
final class WordKeys {
    static final int MAX_LENGTH = 15;

    /** The masks that keep the first n of sixteen bytes: {@code [n]} for the head, {@code [n + 32]} for the tail. */
    private static final long[] MASKS = masks();

    // Random, so that no text can be made to collide.
    private final long headFactor = ThreadLocalRandom.current().nextLong() | 1;
    private final long tailFactor = ThreadLocalRandom.current().nextLong() | 1;

    static long head(byte[] bytes, int start, int length) {
        return Bytes.eightAt(bytes, start) & MASKS[length & 31];
    }

    static long tail(byte[] bytes, int start, int length) {
        return (Bytes.eightAt(bytes, start + Long.BYTES) & MASKS[(length & 31) + 32]) | (long) length << 56;
    }

    static int length(long tail) {
        return (int) (tail >>> 56);
    }

    /** Its top bits are the good ones. */
    long hash(long head, long tail) {
        long sum = head * headFactor + tail * tailFactor;
        return (sum ^ (sum >>> 32)) * headFactor;
    }

    /** The hash of a word that is too long for a key. */
    long hash(byte[] bytes, int start, int length) {
        long hash = length;
        int last = start + length - Long.BYTES;
        for (int index = start; index < last; index += Long.BYTES) {
            hash = hash(Bytes.eightAt(bytes, index), Long.rotateLeft(hash, 29));
        }
        return hash(Bytes.eightAt(bytes, last), Long.rotateLeft(hash, 29));
    }

    private static long[] masks() {
        long[] masks = new long[64];
        for (int length = 1; length <= MAX_LENGTH; length++) {
            masks[length] = -1L >>> (Byte.SIZE * Math.max(0, Long.BYTES - length));
            masks[length + 32] = length <= Long.BYTES ? 0 : masks[length - Long.BYTES];
        }
        return masks;
    }
}
