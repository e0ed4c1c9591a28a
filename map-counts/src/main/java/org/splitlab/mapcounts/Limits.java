package org.splitlab.mapcounts;

import org.splitlab.jobs.Figures;

/** How large a plan may be. Hadoop's own limit on split metadata stops a real job well short of these. */
public final class Limits {
    /** Splits in one plan, and chunks in one combined plan. */
    public static final int SPLITS = 2_000_000;

    /** Blocks in all the imagined files together, an empty file counting as one. */
    public static final int IMAGINED_BLOCKS = 2_000_000;

    public static final int IMAGINED_NODES = 10_000;

    /** Copies of one imagined block. */
    public static final int REPLICATION = 16;

    private Limits() {}

    /** Refuses a plan before any time or memory is spent on it. */
    public static void checkSplits(long pieces, String remedy) throws PlanningException {
        if (pieces > SPLITS) {
            throw new PlanningException("It would cut the input into " + Figures.grouped(pieces)
                    + " pieces, and the limit is " + Figures.grouped(SPLITS) + ". " + remedy);
        }
    }
}
