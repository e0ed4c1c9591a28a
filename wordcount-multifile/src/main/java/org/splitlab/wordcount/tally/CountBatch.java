package org.splitlab.wordcount.tally;

import java.util.Arrays;
import org.splitlab.formats.summing.Bytes;

/**
 * A few kilobytes of a sorted run, which cross the shuffle as one record. Each entry is four fields: how many bytes it
 * shares with the word before, how many follow, those bytes, and the count. The first word is the record's key, and so
 * precedes the first entry. Numbers are varints. {@code WritableUtils} would take ten times as long over them, since it
 * writes each byte through a synchronized stream.
 */
public final class CountBatch {
    private CountBatch() {}

    /** Fills one batch after another. */
    public static final class Writer {
        private byte[] bytes = new byte[0];
        private int size;
        private byte[] previous = new byte[0];
        private int previousLength;

        public void add(byte[] word, int start, int length, long count) {
            int shared = size == 0 ? length : sharedBytes(word, start, length);
            int copyFrom = size == 0 ? 0 : shared;
            bytes = Bytes.withRoom(bytes, size + length - shared + Bytes.PADDING);
            putNumber(shared);
            putNumber(length - shared);
            System.arraycopy(word, start + shared, bytes, size, length - shared);
            size += length - shared;
            putNumber(count);
            previous = Bytes.withRoom(previous, length);
            System.arraycopy(word, start + copyFrom, previous, copyFrom, length - copyFrom);
            previousLength = length;
        }

        public byte[] bytes() {
            return bytes;
        }

        public int size() {
            return size;
        }

        public void clear() {
            size = 0;
        }

        /** The words of a run are distinct, so they do differ somewhere. */
        private int sharedBytes(byte[] word, int start, int length) {
            return Arrays.mismatch(previous, 0, previousLength, word, start, start + length);
        }

        private void putNumber(long number) {
            long rest = number;
            for (; rest > 0x7f; rest >>>= 7) {
                bytes[size++] = (byte) (rest | 0x80);
            }
            bytes[size++] = (byte) rest;
        }
    }

    /** Steps through a batch's entries. */
    static final class Reader {
        private final byte[] bytes;
        private int position;
        byte[] word;
        int length;
        long count;

        Reader(byte[] firstWord, byte[] bytes) {
            this.word = firstWord;
            this.bytes = bytes;
        }

        boolean advance() {
            if (position == bytes.length) {
                return false;
            }
            int shared = (int) number();
            int added = (int) number();
            length = shared + added;
            word = length <= word.length ? word : Bytes.withRoom(word, length);
            System.arraycopy(bytes, position, word, shared, added);
            position += added;
            count = number();
            return true;
        }

        int compareTo(byte[] other, int otherLength) {
            return Arrays.compareUnsigned(word, 0, length, other, 0, otherLength);
        }

        private long number() {
            long number = 0;
            for (int shift = 0; ; shift += 7) {
                byte next = bytes[position++];
                number |= (next & 0x7fL) << shift;
                if (next >= 0) {
                    return number;
                }
            }
        }
    }
}
