package org.splitlab.mapcounts;

import java.util.HexFormat;

/**
 * A job's answer as a bag of records (words, or rows), in a fixed 16 MiB however many there are. Each record's hash
 * goes into a sum, which tells whether two answers differ, and into one of four million tallies, which tell by how
 * much. A lost and a doubled record that share a tally cancel out there, so those two counts are lower bounds.
 */
public final class OutputDigest {
    public static final long HASH_START = 0xcbf29ce484222325L;

    private static final int TALLY_BITS = 22;

    private final int[] tallies = new int[1 << TALLY_BITS];
    private long records;
    private long sum;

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
        records += times;
        sum += hash * times;
        tallies[(int) (hash >>> (Long.SIZE - TALLY_BITS))] += (int) times;
    }

    /** The words or rows in it, repeats included. */
    public long records() {
        return records;
    }

    /** Equal for two answers that hold the same records equally often, in whatever order. */
    public String digest() {
        return HexFormat.of().toHexDigits(sum);
    }

    public Verdict against(OutputDigest right) {
        long lost = 0;
        for (int i = 0; i < tallies.length; i++) {
            lost += Math.max(0, right.tallies[i] - tallies[i]);
        }
        lost = Math.max(lost, right.records - records);
        return new Verdict(sum == right.sum && records == right.records, lost, records - right.records + lost);
    }

    /**
     * How an answer compares with the right one.
     *
     * @param lost records of the right answer that are missing
     * @param extra records that were read twice, or that the right answer doesn't hold
     */
    public record Verdict(boolean correct, long lost, long extra) {}
}
