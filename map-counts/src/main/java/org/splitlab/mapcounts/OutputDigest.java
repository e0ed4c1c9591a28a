package org.splitlab.mapcounts;

import org.splitlab.formats.digest.RecordDigest;

/**
 * A job's output as a bag of records (words, or rows), in a fixed 16 MiB however many there are. Each record's hash
 * goes into a {@link RecordDigest}, which tells whether two outputs differ, and into one of four million tallies, which
 * tell by how much. A lost and a doubled record that share a tally cancel out there, so those two counts are lower
 * bounds.
 */
public final class OutputDigest {
    public static final long HASH_START = 0xcbf29ce484222325L;

    private static final int TALLY_BITS = 22;

    private final int[] tallies = new int[1 << TALLY_BITS];
    private RecordDigest total = RecordDigest.EMPTY;

    /** A 64-bit hash of a record. Baselines store sums of it, so it must never change. */
    public static long hash(byte[] record, int start, int end) {
        long hash = HASH_START;
        for (int i = start; i < end; i++) {
            hash = extendHash(hash, record[i]);
        }
        return finishHash(hash);
    }

    /** One step of FNV-1a, for a record that arrives byte by byte. */
    public static long extendHash(long hash, byte next) {
        return (hash ^ (next & 0xff)) * 0x100000001b3L;
    }

    /** MurmurHash3's finaliser, since a tally is chosen by the top bits. */
    public static long finishHash(long extended) {
        long hash = (extended ^ extended >>> 33) * 0xff51afd7ed558ccdL;
        hash = (hash ^ hash >>> 33) * 0xc4ceb9fe1a85ec53L;
        return hash ^ hash >>> 33;
    }

    public void add(long hash, long times) {
        total = total.add(hash, times);
        tallies[(int) (hash >>> (Long.SIZE - TALLY_BITS))] += (int) times;
    }

    /** The words or rows in it, repeats included. */
    public long records() {
        return total.records();
    }

    /** Equal for two outputs that hold the same records equally often, in whatever order. */
    public String digest() {
        return total.hex();
    }

    public Verdict against(OutputDigest right) {
        long lost = 0;
        for (int i = 0; i < tallies.length; i++) {
            lost += Math.max(0, right.tallies[i] - tallies[i]);
        }
        lost = Math.max(lost, right.records() - records());
        return new Verdict(total.equals(right.total), lost, records() - right.records() + lost);
    }

    /**
     * How an output compares with the right one.
     *
     * @param lost records of the right output that are missing
     * @param extra records that were read twice, or that the right output doesn't hold
     */
    public record Verdict(boolean correct, long lost, long extra) {}
}
