package org.splitlab.formats.files.packing;

import java.util.List;
import org.splitlab.formats.InputException;
import org.splitlab.formats.files.FileSettings;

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

    static MapCount automatic(List<FileRange> pieces, long work, int slots) throws InputException {
        MapCount even = evenly(work, slots);
        // No other map can take over such a file's work, so counting it would only cut the rest into slivers.
        List<FileRange> large = pieces.stream()
                .filter(piece -> !piece.cuttable() && piece.cost() > (double) work / even.maps)
                .toList();
        long rest = large.size() == pieces.size()
                ? 0
                : Math.max(
                        1,
                        work
                                - (long) large.stream()
                                        .mapToDouble(FileRange::cost)
                                        .sum());
        int maps = large.size() + evenly(rest, Math.max(1, slots - large.size())).maps;
        return maps < even.maps && !large.isEmpty() ? new MapCount(maps, Reason.AROUND_LARGE_FILES, work, slots) : even;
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

    static MapCount underMaxSize(List<FileRange> pieces, int files, long maxSize, long work, int slots)
            throws InputException {
        long oversized = 0;
        long otherBytes = 0;
        for (FileRange piece : pieces) {
            if (!piece.cuttable() && piece.length() > maxSize) {
                oversized++;
            } else {
                otherBytes += piece.length();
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
