package org.splitlab.formats.files;

import java.util.List;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.splitlab.formats.files.packing.MapCount;
import org.splitlab.formats.files.packing.Placement;

/** The splits of a job, with the reasons behind them. */
public record SplitPlan(MapCount count, List<PlannedSplit> splits) {
    /** One split, with the last pass that added to it: {@code NODE} only if its home node holds all of it. */
    public record PlannedSplit(CombineFileSplit split, Placement placement) {}
}
