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

    static MapCount evenly(long work, int slots) throws InputException {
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
