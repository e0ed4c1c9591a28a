package org.splitlab.formats.files;

import java.util.List;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;

/**
 * The splits of a job, with the reasons behind them, from {@link BalancedCombineInputFormat#plan}.
 *
 * @param count the number of maps that the planner aimed for, and why
 * @param splits one for each map
 */
public record SplitPlan(MapCount count, List<PlannedSplit> splits) {
    /** The splits alone, as {@code getSplits} returns them. */
    public List<CombineFileSplit> inputSplits() {
        return splits.stream().map(PlannedSplit::split).toList();
    }

    /** One split, and the locality of its farthest chunk: {@code NODE} only if all of it is data-local. */
    public record PlannedSplit(CombineFileSplit split, Placement placement) {}

    /**
     * How many maps a plan aims for, and why. There are fewer only if the files can't be split that often, and more only to
     * keep to a maximum split size or to a per-node or per-rack minimum.
     *
     * @param work the input's cost in bytes of plain text: each file's length times its codec's factor, plus a cost for
     *     opening it
     * @param slots how many maps can run at once
     */
    public record MapCount(int maps, Reason reason, long work, int slots) {
        /** 16 MiB. Less work than this isn't worth starting a map for. */
        public static final long MIN_WORK_PER_MAP = 16L << 20;
        /** 1 GiB. More work than this makes a retry expensive, and a straggler likely. */
        public static final long MAX_WORK_PER_MAP = 1L << 30;
        /** A maximum split size counts only bytes, so this keeps millions of tiny files out of one task. */
        public static final int MAX_FILES_PER_MAP = 100_000;
        /** A plan of more splits is refused. */
        public static final int MAX_MAPS = 1_000_000;

        /** The rule that set the count. */
        public enum Reason {
            /** A maximum split size is set: {@code maps = ceil(stored bytes / maximum)}. */
            MAX_SPLIT_SIZE,
            /** {@link FileSettings#MAPS} is set. */
            REQUESTED,
            /** There is too little work for all the slots: {@code maps = ceil(work / 16 MiB)}. */
            LITTLE_WORK,
            /** Every slot runs the same number of maps: {@code maps = slots * ceil(work / (slots * 1 GiB))}. */
            FILLS_SLOTS,
            /** One map for each unsplittable file that exceeds an even share, and the two rules above for the other files. */
            AROUND_LARGE_FILES,
            /** One map, since {@link FileSettings#UBER} is set and the job can run in its application master. */
            UBER
        }
    }

    /** How near a split's data is to the host that the split was planned for, from best to worst. */
    public enum Placement {
        /** Data-local: on that host. */
        NODE,
        /** Rack-local: on another host of its rack. */
        RACK,
        /** Off-rack. */
        ANYWHERE
    }
}
