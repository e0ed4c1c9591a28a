package org.splitlab.wordcount.tally;

import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Sums counts by word in one open-addressed {@code long[]}, with no object for a word. A slot is three numbers:
 *
 * <pre>
 *                   head            tail                               count
 * up to 15 bytes    bytes 0 to 7    bytes 8 to 14, then the length     top bit: the word isn't text
 * longer            its hash        top bit, length, place in arena    the same
 * </pre>
 *
 * <p>Words are read sixteen bytes at a time, so their arrays need {@link Bytes#PADDING}.
 */
final class WordTable {
    private static final int SLOT = 3;
    private static final int TAIL = 1;
    private static final int COUNT = 2;
    private static final int MAX_INLINE = 15;
    private static final long TOP_BIT = Long.MIN_VALUE;
    private static final int MIN_CAPACITY = 256;
    /** A slot's own 24 bytes, and its share of the list that the table is drained into. */
    private static final int BYTES_PER_SLOT = 44;
    /** The masks that keep the first n of sixteen bytes: {@code [n]} for the head, {@code [n + 32]} for the tail. */
    private static final long[] MASKS = masks();

    // Random, so that no text can be made to collide.
    private final long headFactor = ThreadLocalRandom.current().nextLong() | 1;
    private final long tailFactor = ThreadLocalRandom.current().nextLong() | 1;
    private final int maxCapacity;
    private final int maxArenaBytes;
    private final Utf8 utf8 = new Utf8();
    private final long[] heads = new long[WordScanner.MAX_WORDS_PER_BATCH];
    private final long[] tails = new long[WordScanner.MAX_WORDS_PER_BATCH];
    private final int[] homes = new int[WordScanner.MAX_WORDS_PER_BATCH];
    private final int[] missed = new int[WordScanner.MAX_WORDS_PER_BATCH];
    private long[] slots = new long[SLOT * MIN_CAPACITY];
    private int capacity = MIN_CAPACITY;
    private int size;
    private int wordBytes;
    private byte[] arena = new byte[0];
    private int arenaBytes;

    WordTable(long budgetBytes) {
        maxCapacity = Integer.highestOneBit((int) Math.max(
                16 * WordScanner.MAX_WORDS_PER_BATCH, Math.min(WordList.MAX_WORDS * 2L, budgetBytes / BYTES_PER_SLOT)));
        maxArenaBytes = (int) Math.min(128 << 20, budgetBytes / 8);
    }

    /** Whether one more batch might pass the budget. */
    boolean isFull() {
        return size + WordScanner.MAX_WORDS_PER_BATCH > maxCapacity / 2 || arenaBytes > maxArenaBytes;
    }

    /**
     * Counts the scanner's batch, and returns whether all of it is {@linkplain Utf8#isText text}. Most words are short,
     * known and in their home slot. They are counted in loops without branches, where the processor can wait for many
     * cache misses at once; the rest go to {@link #add}.
     */
    boolean addBatch(WordScanner batch) {
        int words = batch.words();
        makeKeys(batch, words);
        long[] table = slots;
        long flags = 0;
        int misses = 0;
        for (int word = 0; word < words; word++) {
            int slot = homes[word];
            long difference = (table[slot] ^ heads[word]) | (table[slot + TAIL] ^ tails[word]);
            long miss = (difference | -difference) >>> 63;
            long count = table[slot + COUNT] + 1 - miss;
            table[slot + COUNT] = count;
            flags |= count & (miss - 1);
            missed[misses] = word;
            misses += (int) miss;
        }
        boolean allText = flags >= 0;
        for (int miss = 0; miss < misses; miss++) {
            allText &= add(batch.text(), batch.start(missed[miss]), batch.length(missed[miss]), 1);
        }
        return allText;
    }

    private void makeKeys(WordScanner batch, int words) {
        byte[] text = batch.text();
        int shift = shift();
        for (int word = 0; word < words; word++) {
            // A longer word gets a length of 16, which no slot holds.
            int length = Math.min(batch.length(word), MAX_INLINE + 1);
            long head = head(text, batch.start(word), length);
            long tail = tail(text, batch.start(word), length);
            heads[word] = head;
            tails[word] = tail;
            homes[word] = SLOT * (int) (mix(head, tail) >>> shift);
        }
    }

    /** Returns whether the word is {@linkplain Utf8#isText text}. */
    boolean add(byte[] bytes, int start, int length, long count) {
        boolean inline = length <= MAX_INLINE;
        long head = inline ? head(bytes, start, length) : hash(bytes, start, length);
        long tail = inline ? tail(bytes, start, length) : TOP_BIT | (long) length << 32;
        int slot = home(head, tail);
        for (; slots[slot + TAIL] != 0; slot = next(slot)) {
            if (slots[slot] == head
                    && (inline ? slots[slot + TAIL] == tail : isInArena(slots[slot + TAIL], bytes, start, length))) {
                slots[slot + COUNT] += count;
                return slots[slot + COUNT] >= 0;
            }
        }
        return insert(
                slot,
                head,
                inline ? tail : tail | toArena(bytes, start, length),
                utf8.isText(bytes, start, length) ? count : count | TOP_BIT);
    }

    /** Empties the table into a list, in no order. */
    WordList drain() {
        WordList list = new WordList(size, wordBytes);
        for (int slot = 0; slot < slots.length; slot += SLOT) {
            long tail = slots[slot + TAIL];
            if (tail > 0) {
                list.addInline(slots[slot], tail, length(tail), slots[slot + COUNT] & ~TOP_BIT);
            } else if (tail < 0) {
                list.add(arena, (int) tail, length(tail), slots[slot + COUNT] & ~TOP_BIT);
            }
        }
        // Under --per-file, a large table kept for small files would cost more to sweep than they do to count.
        if (size < capacity / 16) {
            capacity = MIN_CAPACITY;
            slots = new long[SLOT * capacity];
        } else {
            Arrays.fill(slots, 0);
        }
        size = 0;
        wordBytes = 0;
        arenaBytes = 0;
        return list;
    }

    private boolean insert(int slot, long head, long tail, long count) {
        put(slot, head, tail, count);
        wordBytes += length(tail);
        if (++size > capacity / 2) {
            grow();
        }
        return count >= 0;
    }

    private void grow() {
        long[] old = slots;
        capacity = Math.max(2 * capacity, Math.min(maxCapacity, 4 * capacity));
        slots = new long[SLOT * capacity];
        for (int from = 0; from < old.length; from += SLOT) {
            if (old[from + TAIL] != 0) {
                int slot = home(old[from], old[from + TAIL]);
                while (slots[slot + TAIL] != 0) {
                    slot = next(slot);
                }
                put(slot, old[from], old[from + TAIL], old[from + COUNT]);
            }
        }
    }

    private void put(int slot, long head, long tail, long count) {
        slots[slot] = head;
        slots[slot + TAIL] = tail;
        slots[slot + COUNT] = count;
    }

    private int toArena(byte[] bytes, int start, int length) {
        arena = Bytes.withRoom(arena, arenaBytes + length);
        System.arraycopy(bytes, start, arena, arenaBytes, length);
        arenaBytes += length;
        return arenaBytes - length;
    }

    private boolean isInArena(long tail, byte[] bytes, int start, int length) {
        return tail < 0 && Arrays.equals(arena, (int) tail, (int) tail + length(tail), bytes, start, start + length);
    }

    private int home(long head, long tail) {
        return SLOT * (int) ((tail < 0 ? head : mix(head, tail)) >>> shift());
    }

    private int next(int slot) {
        return slot + SLOT == slots.length ? 0 : slot + SLOT;
    }

    private int shift() {
        return Long.numberOfLeadingZeros(capacity - 1L);
    }

    private long mix(long head, long tail) {
        long sum = head * headFactor + tail * tailFactor;
        return (sum ^ (sum >>> 32)) * headFactor;
    }

    private long hash(byte[] bytes, int start, int length) {
        long hash = length;
        int last = start + length - Long.BYTES;
        for (int index = start; index < last; index += Long.BYTES) {
            hash = mix(Bytes.eightAt(bytes, index), Long.rotateLeft(hash, 29));
        }
        return mix(Bytes.eightAt(bytes, last), Long.rotateLeft(hash, 29));
    }

    private static long head(byte[] bytes, int start, int length) {
        return Bytes.eightAt(bytes, start) & MASKS[length & 31];
    }

    private static long tail(byte[] bytes, int start, int length) {
        return (Bytes.eightAt(bytes, start + Long.BYTES) & MASKS[(length & 31) + 32]) | (long) length << 56;
    }

    private static int length(long tail) {
        return (int) (tail > 0 ? tail >>> 56 : (tail & ~TOP_BIT) >>> 32);
    }

    private static long[] masks() {
        long[] masks = new long[64];
        for (int length = 1; length <= MAX_INLINE; length++) {
            masks[length] = -1L >>> (Byte.SIZE * Math.max(0, Long.BYTES - length));
            masks[length + 32] = length <= Long.BYTES ? 0 : masks[length - Long.BYTES];
        }
        return masks;
    }
}
