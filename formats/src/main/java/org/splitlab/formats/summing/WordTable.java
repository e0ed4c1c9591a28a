package org.splitlab.formats.summing;

import java.util.Arrays;

/**
 * Sums counts by word in one open-addressed {@code long[]}, with no object for a word. A slot is three numbers: a head,
 * a tail and a count. A short word's head and tail are its {@link WordKeys key}. A long word lies in an arena; its head
 * is its hash, and its tail the top bit, its length and its place. A count's top bit says that the word isn't text.
 */
public final class WordTable {
    private static final int SLOT = 3;
    private static final int TAIL = 1;
    private static final int COUNT = 2;
    private static final long TOP_BIT = Long.MIN_VALUE;
    private static final int BATCH = WordScanner.MAX_WORDS_PER_BATCH;
    private static final int MIN_CAPACITY = 256;
    /** An arena that long words have made larger is let go when the table is drained. */
    private static final int KEPT_ARENA_BYTES = 4 << 20;
    /** A slot's own 24 bytes, and its share of the list that the table is drained into. */
    private static final int BYTES_PER_SLOT = 48;

    private final WordKeys keys = new WordKeys();
    private final Utf8 utf8 = new Utf8();
    private final int maxCapacity;
    private final int maxArenaBytes;
    private final long[] heads = new long[BATCH];
    private final long[] tails = new long[BATCH];
    private final int[] homes = new int[BATCH];
    private final int[] missed = new int[BATCH];
    private int capacity = MIN_CAPACITY;
    private long[] slots = new long[SLOT * capacity];
    private int size;
    private int wordBytes;
    private byte[] arena = new byte[0];
    private int arenaBytes;

    public WordTable(long budgetBytes) {
        maxCapacity = Integer.highestOneBit(
                (int) Math.max(16 * BATCH, Math.min(WordList.MAX_WORDS * 2L, budgetBytes / BYTES_PER_SLOT)));
        maxArenaBytes = (int) Math.min(128 << 20, budgetBytes / 8);
    }

    /** Whether one more batch might pass the budget. */
    public boolean isFull() {
        return size + BATCH > maxCapacity / 2 || arenaBytes > maxArenaBytes;
    }

    /**
     * Counts the scanner's batch, and returns whether all of it is {@linkplain Utf8#isText text}. Most words are short,
     * known and in their home slot. They are counted by short loops without branches, in which the processor can wait for
     * many slots at once. The rest go to {@link #add}.
     */
    public boolean addBatch(WordScanner batch) {
        int words = batch.words();
        makeKeys(batch, words);
        fetchHomes(words);
        boolean allText = countAtHome(words);
        int misses = listMisses(words);
        for (int miss = 0; miss < misses; miss++) {
            allText &= add(batch.text(), batch.start(missed[miss]), batch.length(missed[miss]), 1);
        }
        return allText;
    }

    private void makeKeys(WordScanner batch, int words) {
        byte[] text = batch.text();
        for (int word = 0; word < words; word++) {
            // A longer word gets a length of 16, which no key has.
            int length = Math.min(batch.length(word), WordKeys.MAX_LENGTH + 1);
            long head = WordKeys.head(text, batch.start(word), length);
            long tail = WordKeys.tail(text, batch.start(word), length);
            heads[word] = head;
            tails[word] = tail;
            homes[word] = home(keys.hash(head, tail));
        }
    }

    private void fetchHomes(int words) {
        for (int word = 0; word < words; word++) {
            heads[word] ^= slots[homes[word]];
        }
    }

    /** Leaves 1 in {@link #missed} for each word that isn't in its home slot, and 0 for the others. */
    private boolean countAtHome(int words) {
        long flags = 0;
        for (int word = 0; word < words; word++) {
            int slot = homes[word];
            long difference = heads[word] | (slots[slot + TAIL] ^ tails[word]);
            long miss = (difference | -difference) >>> 63;
            long count = slots[slot + COUNT] + 1 - miss;
            slots[slot + COUNT] = count;
            flags |= count & (miss - 1);
            missed[word] = (int) miss;
        }
        return flags >= 0;
    }

    /** Turns those marks into a list of numbers, and returns its length. */
    private int listMisses(int words) {
        int misses = 0;
        for (int word = 0; word < words; word++) {
            int miss = missed[word];
            missed[misses] = word;
            misses += miss;
        }
        return misses;
    }

    /** Returns whether the word is {@linkplain Utf8#isText text}. Its array needs {@link Bytes#PADDING}. */
    public boolean add(byte[] bytes, int start, int length, long count) {
        boolean isShort = length <= WordKeys.MAX_LENGTH;
        long head = isShort ? WordKeys.head(bytes, start, length) : keys.hash(bytes, start, length);
        long tail = isShort ? WordKeys.tail(bytes, start, length) : TOP_BIT | (long) length << 32;
        int slot = home(hash(head, tail));
        for (; slots[slot + TAIL] != 0; slot = next(slot)) {
            if (slots[slot] == head
                    && (isShort ? slots[slot + TAIL] == tail : isInArena(slots[slot + TAIL], bytes, start, length))) {
                slots[slot + COUNT] += count;
                return slots[slot + COUNT] >= 0;
            }
        }
        boolean isText = utf8.isText(bytes, start, length);
        put(slot, head, isShort ? tail : tail | toArena(bytes, start, length), isText ? count : count | TOP_BIT);
        wordBytes += length;
        if (++size > capacity / 2) {
            grow();
        }
        return isText;
    }

    /** Empties the table into a list, in no order. */
    public WordList drain() {
        WordList list = new WordList(size, wordBytes);
        for (int slot = 0; slot < slots.length; slot += SLOT) {
            long tail = slots[slot + TAIL];
            if (tail > 0) {
                list.addShort(slots[slot], tail, slots[slot + COUNT] & ~TOP_BIT);
            } else if (tail < 0) {
                list.add(arena, (int) tail, arenaLength(tail), slots[slot + COUNT] & ~TOP_BIT);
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
        if (arena.length > KEPT_ARENA_BYTES) {
            arena = new byte[0];
        }
        return list;
    }

    private void grow() {
        long[] old = slots;
        capacity = Math.max(2 * capacity, Math.min(maxCapacity, (capacity < 1 << 18 ? 4 : 2) * capacity));
        slots = new long[SLOT * capacity];
        for (int from = 0; from < old.length; from += SLOT) {
            if (old[from + TAIL] != 0) {
                int slot = home(hash(old[from], old[from + TAIL]));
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
        return tail < 0
                && Arrays.equals(arena, (int) tail, (int) tail + arenaLength(tail), bytes, start, start + length);
    }

    private static int arenaLength(long tail) {
        return (int) ((tail & ~TOP_BIT) >>> 32);
    }

    private long hash(long head, long tail) {
        return tail < 0 ? head : keys.hash(head, tail);
    }

    private int home(long hash) {
        return SLOT * (int) (hash >>> Long.numberOfLeadingZeros(capacity - 1L));
    }

    private int next(int slot) {
        return slot + SLOT == slots.length ? 0 : slot + SLOT;
    }
}
