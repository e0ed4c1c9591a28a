package org.splitlab.dbimport.read;

import java.util.Arrays;
import java.util.BitSet;

/** A multiset of hashes, in eight bytes each. */
public final class SortedHashes {
    private final long[] hashes;
    private final BitSet taken = new BitSet();

    /** Sorts the array, and keeps it. */
    public SortedHashes(long... hashes) {
        Arrays.sort(hashes);
        this.hashes = hashes;
    }

    public int size() {
        return hashes.length;
    }

    /** In order. The caller must not change it. */
    public long[] toArray() {
        return hashes;
    }

    public boolean contains(long hash) {
        return isAt(firstIndex(hash), hash);
    }

    public boolean containsOnce(long hash) {
        int first = firstIndex(hash);
        return isAt(first, hash) && !isAt(first + 1, hash);
    }

    /** Whether it has each of the other's hashes, at least as often. */
    public boolean containsAll(SortedHashes other) {
        int matched = 0;
        for (int i = 0; i < hashes.length && matched < other.size(); i++) {
            matched += hashes[i] == other.hashes[matched] ? 1 : 0;
        }
        return matched == other.size();
    }

    /** Marks one occurrence of the hash as taken, or returns false if none is left. */
    public boolean take(long hash) {
        int free = taken.nextClearBit(firstIndex(hash));
        if (!isAt(free, hash)) {
            return false;
        }
        taken.set(free);
        return true;
    }

    public int notTaken() {
        return hashes.length - taken.cardinality();
    }

    /** Has each hash as often as whichever of the two has it more often. */
    public SortedHashes union(SortedHashes other) {
        long[] union = new long[size() + other.size()];
        int length = 0;
        for (int i = 0, j = 0; i < size() || j < other.size(); ) {
            long next = j == other.size() || (i < size() && hashes[i] < other.hashes[j]) ? hashes[i] : other.hashes[j];
            i += isAt(i, next) ? 1 : 0;
            j += other.isAt(j, next) ? 1 : 0;
            union[length++] = next;
        }
        return new SortedHashes(Arrays.copyOf(union, length));
    }

    private boolean isAt(int index, long hash) {
        return index < hashes.length && hashes[index] == hash;
    }

    private int firstIndex(long hash) {
        int low = 0;
        for (int high = hashes.length; low < high; ) {
            int middle = (low + high) >>> 1;
            if (hashes[middle] < hash) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
