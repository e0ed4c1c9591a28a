package org.splitlab.formats.files;

import java.util.List;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;

/** The splits of a job, with the reasons behind them. */
public record SplitPlan(MapCount count, List<PlannedSplit> splits) {
    /** One split, with the last pass that added to it: {@code NODE} only if its home node holds all of it. */
    public record PlannedSplit(CombineFileSplit split, Placement placement) {}
}
