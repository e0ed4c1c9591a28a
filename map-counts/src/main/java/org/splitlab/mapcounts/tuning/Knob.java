package org.splitlab.mapcounts.tuning;

import static org.splitlab.mapcounts.Setting.JOB_MAPS;
import static org.splitlab.mapcounts.Setting.LINES_PER_MAP;
import static org.splitlab.mapcounts.Setting.MAX_SIZE;
import static org.splitlab.mapcounts.Setting.MIN_SIZE;
import static org.splitlab.mapcounts.Setting.TABLE_MAPS;
import static org.splitlab.mapcounts.Setting.WANTED_MAPS;

import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Limits;
import org.splitlab.mapcounts.Setting;

/**
 * One number that moves a format's count, by and large in one direction.
 *
 * @param raisesCount whether a higher number gives more maps, as a number of maps does and a split size doesn't
 * @param settings that put a number into effect
 */
record Knob(long least, long guess, long most, boolean raisesCount, LongFunction<Map<Setting, Long>> settings) {
    private static final long BYTES_PER_LINE = 80;

    /** A format's knobs, the plainest first. */
    static List<Knob> of(Format format, long inputSize, int wanted) {
        long total = Math.max(1, inputSize);
        long share = (total - 1) / wanted + 1;
        Knob askedMaps = new Knob(1, wanted, Math.min(Limits.SPLITS, 4L * wanted), true, n -> Map.of(JOB_MAPS, n));
        return switch (format) {
            case TEXT -> List.of(new Knob(1, share, total, false, size -> Map.of(MIN_SIZE, size, MAX_SIZE, size)));
            // With the goal size brought below it, the minimum is the split size.
            case TEXT_OLD ->
                List.of(
                        askedMaps,
                        new Knob(
                                1,
                                share,
                                total,
                                false,
                                size -> Map.of(MIN_SIZE, size, JOB_MAPS, (total - 1) / size + 1)));
            case MULTIFILE_OLD, DB_MINMAX -> List.of(askedMaps);
            case NLINE ->
                List.of(new Knob(
                        1,
                        Math.min(Integer.MAX_VALUE, share / BYTES_PER_LINE + 1),
                        Math.min(Integer.MAX_VALUE, total),
                        false,
                        lines -> Map.of(LINES_PER_MAP, lines)));
            case COMBINE -> List.of(new Knob(1, share, total + 1, false, size -> Map.of(MAX_SIZE, size)));
            case COMBINE_BALANCED -> List.of(exactly(wanted, Map.of(WANTED_MAPS, (long) wanted, MAX_SIZE, 0L)));
            case DB_OFFSET -> List.of(exactly(wanted, Map.of(JOB_MAPS, (long) wanted)));
            case DB_BALANCED -> List.of(exactly(wanted, Map.of(TABLE_MAPS, (long) wanted)));
        };
    }

    private static Knob exactly(int wanted, Map<Setting, Long> settings) {
        return new Knob(wanted, wanted, wanted, true, unused -> settings);
    }
}
