package org.splitlab.formats.files;

/**
 * How many maps a plan aims for, and why. The packer makes fewer only if the files can't be cut so often, and more only
 * to keep to a maximum split size or to a per-node or per-rack minimum.
 *
 * @param work the input's cost in bytes of plain text: each file's length times its codec's factor, plus a cost for opening it
 * @param slots how many maps can run at once
 */
public record MapCount(int maps, Reason reason, long work, int slots) {
    /** Less work than this isn't worth a map's start. */
    public static final long MIN_WORK_PER_MAP = 16L << 20;
    /** More than this makes a retry dear, and a straggler likely. */
    public static final long MAX_WORK_PER_MAP = 1L << 30;
    /** Under a maximum split size, which counts only bytes, this keeps a host of tiny files out of one task. */
    public static final int MAX_FILES_PER_MAP = 100_000;
    /** A plan of more splits is refused. */
    public static final int MAX_MAPS = 1_000_000;

    /** The rule that set the count. */
    public enum Reason {
        /** A maximum split size: the fewest splits of at most that many stored bytes. */
        MAX_SPLIT_SIZE,
        /** {@link FileSettings#MAPS}. */
        REQUESTED,
        /** Too little work for all the slots: one map for each {@link MapCount#MIN_WORK_PER_MAP}, rounded up. */
        LITTLE_WORK,
        /** The fewest whole waves of one map a slot that keep each map within {@link MapCount#MAX_WORK_PER_MAP}. */
        FILLS_SLOTS,
        /** One map for each file that can't be cut and is more than an even share, and the two rules above for the rest. */
        AROUND_LARGE_FILES
    }
}
