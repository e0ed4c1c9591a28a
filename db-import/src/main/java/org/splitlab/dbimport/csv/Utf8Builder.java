package org.splitlab.dbimport.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/**
 * A {@link StringBuilder} for UTF-8. One character beyond Latin-1 would switch a StringBuilder to UTF-16 for good, and
 * all that it holds would then have to be encoded again.
 */
final class Utf8Builder {
    private static final int LONG_DIGITS = 19;

    /** Room for the rest of a line after a large value, so that it isn't copied again. */
    private static final int SLACK = 1024;

    private byte[] array = new byte[32];
    private int length;

    /** Valid up to {@link #length}, and until the next append. */
    byte[] array() {
        return array;
    }

    int length() {
        return length;
    }

    void setLength(int shorter) {
        length = shorter;
    }

    /** Removes and returns all from {@code start} on. */
    byte[] cutFrom(int start) {
        byte[] rest = Arrays.copyOfRange(array, start, length);
        length = start;
        return rest;
    }

    /** Whether all from {@code start} on is this text. */
    boolean endsAs(byte[] text, int start) {
        return text.length == length - start && Arrays.equals(text, 0, text.length, array, start, length);
    }

    /** Whether a byte from {@code start} on is one of those marked. */
    boolean holdsAny(boolean[] marked, int start) {
        boolean found = false;
        for (int at = start; at < length; at++) {
            found |= marked[array[at] & 0xff];
        }
        return found;
    }

    byte last() {
        return array[length - 1];
    }

    Utf8Builder append(char ascii) {
        makeRoom(1);
        array[length++] = (byte) ascii;
        return this;
    }

    Utf8Builder append(String text) {
        return append(text.getBytes(UTF_8));
    }

    Utf8Builder append(byte[] bytes) {
        return append(bytes, bytes.length);
    }

    Utf8Builder append(byte[] bytes, int count) {
        makeRoom(count);
        System.arraycopy(bytes, 0, array, length, count);
        length += count;
        return this;
    }

    Utf8Builder append(long number) {
        if (number < 0) {
            return append(Long.toString(number));
        }
        int digits = 1;
        for (long power = 10; digits < LONG_DIGITS && number >= power; power *= 10) {
            digits++;
        }
        return appendPadded(number, digits);
    }

    /** Appends the last digits of a number that is not negative, with leading zeros. */
    Utf8Builder appendPadded(long number, int digits) {
        makeRoom(digits);
        long rest = number;
        int at = length + digits;
        // Each division waits for the one before, so two digits at a time take half as long.
        for (; at - length >= 2; rest /= 100) {
            int pair = (int) (rest % 100);
            array[--at] = (byte) ('0' + pair % 10);
            array[--at] = (byte) ('0' + pair / 10);
        }
        if (at > length) {
            array[length] = (byte) ('0' + rest % 10);
        }
        length += digits;
        return this;
    }

    private void makeRoom(int more) {
        if (more > array.length - length) {
            array = Arrays.copyOf(array, Math.addExact(length, more) + Math.max(length / 2, SLACK));
        }
    }

    @Override
    public String toString() {
        return new String(array, 0, length, UTF_8);
    }
}
