package org.splitlab.mapcounts;

import org.splitlab.messages.Numbers;

/** How large a plan may be. Whether Hadoop would take it is for {@link ClusterWarnings} to say. */
public final class Limits {
    /** Whatever the heap. */
    public static final int MOST_SPLITS = 2_000_000;

    private static final int HEAP_BYTES_PER_SPLIT = 2_000;

    /** Splits in one plan, and chunks in one combined plan: 250,000 for each 512 MB of heap. */
    public static final int SPLITS =
            (int) Math.min(MOST_SPLITS, Runtime.getRuntime().maxMemory() / HEAP_BYTES_PER_SPLIT / 10_000 * 10_000);

    /** Blocks in all the simulated files together, an empty file counting as one. */
    public static final int SIMULATED_BLOCKS = SPLITS;

    /** Ends a refusal, where the heap is what set the limit. */
    public static final String MORE_HEAP =
            SPLITS < MOST_SPLITS ? " With JAVA_OPTS=-Xmx4g the limit is " + Numbers.grouped(MOST_SPLITS) + "." : "";

    public static final int SIMULATED_NODES = 10_000;

    /** Replicas of one simulated block. */
    public static final int REPLICATION = 16;

    private Limits() {}

    /** Refuses a plan before any time or memory is spent on it. */
    public static void checkSplits(long splits, String remedy) throws PlanningException {
        if (splits > SPLITS) {
            throw new PlanningException("It would make " + Numbers.grouped(splits)
                    + " splits or chunks, and the limit is " + Numbers.grouped(SPLITS) + ". " + remedy + MORE_HEAP);
        }
    }
}
