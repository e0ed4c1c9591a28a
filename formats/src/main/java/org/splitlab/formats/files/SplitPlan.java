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
}
