package org.splitlab.formats.files.packing;

import static org.splitlab.formats.files.SplitPlan.MapCount.MAX_FILES_PER_MAP;
import static org.splitlab.formats.files.SplitPlan.MapCount.MAX_MAPS;
import static org.splitlab.formats.files.SplitPlan.MapCount.MAX_WORK_PER_MAP;
import static org.splitlab.formats.files.SplitPlan.MapCount.MIN_WORK_PER_MAP;

import java.util.List;
import org.splitlab.formats.InputException;
import org.splitlab.formats.files.SplitPlan.MapCount;
import org.splitlab.formats.files.SplitPlan.MapCount.Reason;

/** Chooses the number of maps. {@link Reason} states each rule. */
final class MapCountRules {
    private MapCountRules() {}

    static MapCount automatic(List<FileRange> ranges, long work, int slots) throws InputException {
        MapCount even = evenly(work, slots);
        // No other map can share such a file's work, so counting it would only make tiny splits of the other files.
        List<FileRange> large = ranges.stream()
                .filter(range -> !range.splittable() && range.cost() > (double) work / even.maps())
                .toList();
        long largeWork = (long) large.stream().mapToDouble(FileRange::cost).sum();
        long rest = large.size() == ranges.size() ? 0 : Math.max(1, work - largeWork);
        int maps =
                large.size() + evenly(rest, Math.max(1, slots - large.size())).maps();
        return maps < even.maps() && !large.isEmpty()
                ? new MapCount(maps, Reason.AROUND_LARGE_FILES, work, slots)
                : even;
    }

    private static MapCount evenly(long work, int slots) throws InputException {
        long worthwhile = divideUp(work, MIN_WORK_PER_MAP);
        return worthwhile < slots
                ? checked(worthwhile, Reason.LITTLE_WORK, work, slots)
                : checked(
                        Math.min(MAX_MAPS, divideUp(divideUp(work, MAX_WORK_PER_MAP), slots) * slots),
                        Reason.FILLS_SLOTS,
                        work,
                        slots);
    }

    static MapCount underMaxSize(List<FileRange> ranges, int files, long maxSize, long work, int slots)
            throws InputException {
        long oversized = 0;
        long otherBytes = 0;
        for (FileRange range : ranges) {
            if (!range.splittable() && range.length() > maxSize) {
                oversized++;
            } else {
                otherBytes += range.length();
            }
        }
        return checked(
                Math.max(oversized + divideUp(otherBytes, maxSize), divideUp(files, MAX_FILES_PER_MAP)),
                Reason.MAX_SPLIT_SIZE,
                work,
                slots);
    }

    static MapCount checked(long maps, Reason reason, long work, int slots) throws InputException {
        if (maps > MAX_MAPS) {
            throw new InputException("That would make " + maps + " maps, and the limit is " + MAX_MAPS
                    + ". Ask for fewer maps, or a larger split size.");
        }
        return new MapCount((int) maps, reason, work, slots);
    }

    private static long divideUp(long dividend, long divisor) {
        return -Math.floorDiv(-dividend, divisor);
    }
}
