package org.splitlab.formats.files.packing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.splitlab.formats.InputException;
import org.splitlab.formats.files.SplitPlan.MapCount;

/** Adds up the {@link FileCosts} of an input, which is all that its number of maps depends on. */
public final class Work {
    private final List<Double> ofUnsplittableFiles = new ArrayList<>();
    private boolean anySplittable;
    private long total;

    public void add(double cost, boolean splittable) {
        total = (long) Math.min(Long.MAX_VALUE, (double) total + cost);
        anySplittable |= splittable;
        if (!splittable) {
            ofUnsplittableFiles.add(cost);
        }
    }

    public long total() {
        return total;
    }

    /** The number that {@code combine-balanced} aims for when nothing is requested. */
    public MapCount maps(int slots) throws InputException {
        MapCount even = MapCountRules.evenly(total, slots);
        // No other map can share such a file's work, so counting it would only make tiny splits of the other files.
        double[] large = ofUnsplittableFiles.stream()
                .mapToDouble(cost -> cost)
                .filter(cost -> cost > (double) total / even.maps())
                .toArray();
        boolean allLarge = !anySplittable && large.length == ofUnsplittableFiles.size();
        long rest =
                allLarge ? 0 : Math.max(1, total - (long) Arrays.stream(large).sum());
        int maps = large.length
                + MapCountRules.evenly(rest, Math.max(1, slots - large.length)).maps();
        return maps < even.maps() && large.length > 0
                ? new MapCount(maps, MapCount.Reason.AROUND_LARGE_FILES, total, slots)
                : even;
    }
}
