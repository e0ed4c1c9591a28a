package org.splitlab.formats.summing;

import java.util.Arrays;

/**
 * Sorts numbers as unsigned, by their top six bytes. A map sorts once, before Java has compiled much, and these few
 * loops reach full speed sooner than {@link Arrays#sort(long[])} does.
 */
final class RadixSort {
    /** {@link WordList} keeps only a word's number in the bits below, which needs no sorting. */
    private static final int LOWEST_BIT = 16;

    private static final int MIN_RADIX_LENGTH = 96;

    private final long[] keys;
    private final long[] spare;
    private final int[] places = new int[1 << Byte.SIZE];

    RadixSort(long[] keys) {
        this.keys = keys;
        this.spare = new long[keys.length];
    }

    void sort(int from, int to) {
        if (to - from < MIN_RADIX_LENGTH) {
            insertionSort(from, to);
            return;
        }
        for (int shift = LOWEST_BIT; shift < Long.SIZE; shift += 2 * Byte.SIZE) {
            sortByByte(keys, spare, from, to, shift);
            sortByByte(spare, keys, from, to, shift + Byte.SIZE);
        }
    }

    private void sortByByte(long[] source, long[] target, int from, int to, int shift) {
        Arrays.fill(places, 0);
        for (int index = from; index < to; index++) {
            places[(int) (source[index] >>> shift) & 0xff]++;
        }
        for (int value = 0, place = from; value < places.length; value++) {
            int count = places[value];
            places[value] = place;
            place += count;
        }
        for (int index = from; index < to; index++) {
            target[places[(int) (source[index] >>> shift) & 0xff]++] = source[index];
        }
    }

    private void insertionSort(int from, int to) {
        for (int next = from + 1; next < to; next++) {
            long key = keys[next];
            int place = next;
            for (; place > from && Long.compareUnsigned(keys[place - 1], key) > 0; place--) {
                keys[place] = keys[place - 1];
            }
            keys[place] = key;
        }
    }
}
