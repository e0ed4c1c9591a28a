package org.splitlab.mapcounts.formats;

/** Hadoop's SPLIT_SLOP: the last split of a file may be up to 1.1 split sizes. */
public final class SplitSlop {
    private static final double SLOP = 1.1;

    private SplitSlop() {}

    /** The splits of exactly that size that come before a file's last. */
    public static long fullSplits(long length, long splitSize) {
        long full = Math.max(0, length / splitSize - 1);
        while ((double) (length - full * splitSize) / splitSize > SLOP) {
            full++;
        }
        return full;
    }
}
