package org.splitlab.formats.jdbc.splitting;

import java.util.Arrays;
import java.util.stream.LongStream;

/** Where to split a sequence into parts. Each result lists the index at which each part begins, the first being 0. */
public final class SplitPoints {
    private SplitPoints() {}

    /** Parts whose sizes differ by one at most. */
    static long[] even(long count, int parts) {
        return LongStream.range(0, parts)
                .map(part -> count / parts * part + count % parts * part / parts)
                .toArray();
    }

    /** As Hadoop's {@code DBInputFormat}: the last part takes the rest. */
    static long[] classic(long count, int parts) {
        return LongStream.range(0, parts).map(part -> count / parts * part).toArray();
    }

    /** As many parts as are wanted and possible, of which the heaviest is as light as it can be. Weights are positive. */
    public static int[] balanced(long[] weights, int wanted) {
        int parts = Math.min(wanted, weights.length);
        long[] before = new long[weights.length + 1];
        for (int i = 0; i < weights.length; i++) {
            before[i + 1] = before[i] + weights[i];
        }
        long total = before[weights.length];
        long limit = total;
        for (long tooLight = 0; limit - tooLight > 1; ) {
            long middle = (tooLight + limit) >>> 1;
            if (earliestStarts(before, parts, middle)[0] == 0) {
                limit = middle;
            } else {
                tooLight = middle;
            }
        }
        int[] starts = earliestStarts(before, parts, limit);
        for (int part = 1; part < parts; part++) {
            // Within what the limit allows, each part takes an equal share of what is left.
            long taken = before[starts[part - 1]];
            int fair = firstReaching(before, taken + (total - taken) / (parts - part + 1));
            int latest = Math.min(firstReaching(before, taken + limit + 1) - 1, weights.length - (parts - part));
            starts[part] = Math.min(latest, Math.max(fair, Math.max(starts[part], starts[part - 1] + 1)));
        }
        return starts;
    }

    /** Fills the parts to the limit from the last one back. */
    private static int[] earliestStarts(long[] before, int parts, long limit) {
        int[] starts = new int[parts];
        int end = before.length - 1;
        for (int part = parts - 1; part >= 0; part--) {
            end = firstReaching(before, before[end] - limit);
            starts[part] = end;
        }
        return starts;
    }

    private static int firstReaching(long[] ascending, long value) {
        int found = Arrays.binarySearch(ascending, value);
        return found >= 0 ? found : -found - 1;
    }
}
