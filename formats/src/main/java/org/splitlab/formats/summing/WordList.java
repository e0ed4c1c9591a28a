package org.splitlab.formats.summing;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/** Distinct words with their counts, end to end in one array, that can be visited in byte order. */
public final class WordList {
    /** A word's number shares a {@code long} with five of its bytes and how many of those it has. */
    private static final int NUMBER_BITS = 21;

    private static final int DIGIT_BYTES = 5;
    private static final int FETCHED_AHEAD = 256;
    static final int MAX_WORDS = 1 << NUMBER_BITS;

    private final byte[] bytes;
    private final int[] starts;
    private final long[] counts;
    private int size;

    @SuppressWarnings("UnusedVariable") // Written only so that the compiler keeps the loads.
    private long fetched;

    WordList(int words, int wordBytes) {
        bytes = new byte[wordBytes + Bytes.PADDING];
        starts = new int[words + 1];
        counts = new long[words];
    }

    void add(byte[] source, int start, int length, long count) {
        System.arraycopy(source, start, bytes, starts[size], length);
        finishWord(length, count);
    }

    /** Adds a word by its {@link WordKeys key}. What follows it there is overwritten by the next word. */
    void addShort(long head, long tail, long count) {
        Bytes.putEight(bytes, starts[size], head);
        Bytes.putEight(bytes, starts[size] + Long.BYTES, tail);
        finishWord(WordKeys.length(tail), count);
    }

    private void finishWord(int length, long count) {
        counts[size] = count;
        starts[size + 1] = starts[size] + length;
        size++;
    }

    public void forEach(CountSink sink) throws IOException {
        for (int word = 0; word < size; word++) {
            visit(word, sink);
        }
    }

    public void forEachInOrder(CountSink sink) throws IOException {
        long[] keys = sortedKeys();
        for (int from = 0; from < size; from += FETCHED_AHEAD) {
            int to = Math.min(size, from + FETCHED_AHEAD);
            fetch(keys, from, to);
            for (int index = from; index < to; index++) {
                visit(number(keys[index]), sink);
            }
        }
    }

    /** Neighbours in order lie far apart in memory. In a loop that only loads, the processor waits for many at once. */
    private void fetch(long[] keys, int from, int to) {
        for (int index = from; index < to; index++) {
            int word = number(keys[index]);
            fetched += bytes[starts[word]] + counts[word];
        }
    }

    private void visit(int word, CountSink sink) throws IOException {
        sink.accept(bytes, starts[word], starts[word + 1] - starts[word], counts[word]);
    }

    /** Sorts plain numbers that hold five bytes of each word, then sorts each run of ties by the next five. */
    private long[] sortedKeys() {
        record Range(int from, int to, int depth) {}
        long[] keys = new long[size];
        Arrays.setAll(keys, word -> word);
        RadixSort sorter = new RadixSort(keys);
        Deque<Range> unsorted = new ArrayDeque<>(List.of(new Range(0, size, 0)));
        while (!unsorted.isEmpty()) {
            Range range = unsorted.pop();
            for (int index = range.from; index < range.to; index++) {
                keys[index] = key(number(keys[index]), range.depth);
            }
            sorter.sort(range.from, range.to);
            for (int from = range.from, to = from + 1; from < range.to; to++) {
                if (to == range.to || (keys[to] ^ keys[from]) >>> NUMBER_BITS != 0) {
                    if (to - from > 1) {
                        unsorted.push(new Range(from, to, range.depth + DIGIT_BYTES));
                    }
                    from = to;
                }
            }
        }
        return keys;
    }

    private long key(int word, int depth) {
        int start = starts[word] + depth;
        int present = Math.min(DIGIT_BYTES, starts[word + 1] - start);
        long digit = Long.reverseBytes(Bytes.eightAt(bytes, start)) & ~(-1L >>> (Byte.SIZE * present));
        return digit | (long) present << NUMBER_BITS | word;
    }

    private static int number(long key) {
        return (int) key & (MAX_WORDS - 1);
    }
}
