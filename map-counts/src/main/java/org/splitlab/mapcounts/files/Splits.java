package org.splitlab.mapcounts.files;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.SplitChunk;
import org.splitlab.mapcounts.Step;
import org.splitlab.mapcounts.Value;
import org.splitlab.mapcounts.smallfiles.TargetSize;

/**
 * What a format's {@code getSplits} returned, and what only the format knows of it.
 *
 * @param steps explains the plan that is made of these splits
 */
public record Splits(List<? extends InputSplit> splits, Function<Plan, List<Step>> steps, Passes passes) {
    /** Names the pass of a combine format that made each split. It is asked about the splits in their order. */
    public interface Passes {
        String next(long size, List<SplitChunk> chunks, List<String> hosts);
    }

    public Splits(List<? extends InputSplit> splits) {
        this(splits, plan -> List.of(mapsPerFile(plan)));
    }

    public Splits(List<? extends InputSplit> splits, Function<Plan, List<Step>> steps) {
        this(splits, steps, (size, chunks, hosts) -> "");
    }

    /** Counts the whole and the split files; or just the maps, unless each split lies in one file. */
    public static Step mapsPerFile(Plan plan) {
        long whole = 0;
        long small = 0;
        long split = 0;
        for (Split each : plan.splits()) {
            if (each.chunks().size() != 1) {
                return Step.note("One map runs for each split: {}.", Value.count(plan.maps(), "map"));
            }
            SplitChunk chunk = each.chunks().get(0);
            if (chunk.length() == chunk.file().getLen()) {
                whole++;
                small += new TargetSize(Math.max(1, chunk.file().getBlockSize())).isSmall(chunk.length()) ? 1 : 0;
            } else if (chunk.offset() == 0) {
                split++;
            }
        }
        return new Step.MapsPerFile(whole, small, split, plan.maps());
    }

    /** Recasts splits of the old API as the new API's, so that one job can read them all. */
    public static List<InputSplit> fromOldApi(org.apache.hadoop.mapred.InputSplit[] splits) throws IOException {
        List<InputSplit> recast = new ArrayList<>(splits.length);
        for (org.apache.hadoop.mapred.InputSplit split : splits) {
            if (split instanceof org.apache.hadoop.mapred.FileSplit one) {
                recast.add(new FileSplit(one.getPath(), one.getStart(), one.getLength(), one.getLocations()));
            } else {
                recast.add(
                        split instanceof CombineFileSplit many ? new CombineFileSplit(many) : new OldApiSplit(split));
            }
        }
        return recast;
    }

    /** Its {@code toString}, unless that is Object's, which differs from run to run. */
    static String describe(Object split) {
        String text = split.toString();
        return text.endsWith("@" + Integer.toHexString(split.hashCode()))
                ? split.getClass().getName()
                : text;
    }

    private static final class OldApiSplit extends InputSplit {
        private final org.apache.hadoop.mapred.InputSplit split;

        OldApiSplit(org.apache.hadoop.mapred.InputSplit split) {
            this.split = split;
        }

        @Override
        public long getLength() throws IOException {
            return split.getLength();
        }

        @Override
        public String[] getLocations() throws IOException {
            return split.getLocations();
        }

        @Override
        public String toString() {
            return describe(split);
        }
    }
}
