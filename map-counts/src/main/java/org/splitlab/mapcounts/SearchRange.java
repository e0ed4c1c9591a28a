package org.splitlab.mapcounts;

import java.util.List;
import java.util.function.LongFunction;

/**
 * The values of one number, such as a split size, that moves a format's count by and large in one direction.
 *
 * @param raisesCount whether a higher number gives more maps, as a number of maps does and a split size doesn't
 * @param settings that put a number into effect; of two that each suffice, the later is kept
 */
public record SearchRange(
        long least, long guess, long most, boolean raisesCount, LongFunction<List<Assignment>> settings) {

    /** A value for a setting. */
    public record Assignment(Setting setting, long value) {}

    /** Split sizes from an even share of the input, up to one that the whole input doesn't fill. */
    public static SearchRange splitSizes(long inputSize, int wantedMaps, LongFunction<List<Assignment>> settings) {
        long total = Math.max(1, inputSize);
        return new SearchRange(1, (total - 1) / wantedMaps + 1, total + 1, false, settings);
    }

    /** For a format that takes {@code mapreduce.job.maps} as a hint. */
    public static SearchRange requestedMaps(int wantedMaps) {
        long most = Math.min(Limits.SPLITS, 4L * wantedMaps);
        return new SearchRange(1, wantedMaps, most, true, maps -> List.of(Setting.JOB_MAPS.at(maps)));
    }

    /** The same range, with each size rounded up to whole KiB, or from 16 MiB on to whole MiB. */
    public SearchRange inRoundSizes() {
        return new SearchRange(least, guess, most, raisesCount, value -> {
            long unit = raisesCount || value < 16 << 10 ? 1 : value < 16 << 20 ? 1 << 10 : 1 << 20;
            return settings.apply(((value - 1) / unit + 1) * unit);
        });
    }

    /** For a format that needs no search. */
    public static SearchRange exactly(Assignment... settings) {
        return new SearchRange(1, 1, 1, true, unused -> List.of(settings));
    }
}
