package org.splitlab.mapcounts;

import java.util.ArrayList;
import java.util.List;

/**
 * Sorts formats by the rule of thumb that a map on a cluster should have about a minute's work. Its speeds are round
 * guesses for a map that parses each record, so only a plan that is far off counts as unfit. A format that loses or
 * doubles input is in none of the lists.
 *
 * @param sizePerMinute in the source's {@link Unit}
 */
public record Advice(
        long sizePerMinute, long idealMaps, List<Format> fitting, List<Format> tooManyMaps, List<Format> tooLongAMap) {
    public static final long FILES_PER_MINUTE = 5_000;
    private static final long BYTES_PER_MINUTE = 256L << 20;
    private static final long ROWS_PER_MINUTE = 2_000_000;
    private static final int FAR_OFF = 4;

    public static Advice on(Comparison comparison) {
        Source source = comparison.source();
        long minute = source.unit() == Unit.BYTES ? BYTES_PER_MINUTE : ROWS_PER_MINUTE;
        double minutes =
                (double) source.size() / minute + (double) source.files().size() / FILES_PER_MINUTE;
        long ideal = Math.max(1, Math.round(minutes));
        Advice advice = new Advice(minute, ideal, new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (Comparison.Row row : comparison.rows()) {
            PlanSummary plan = row.plan();
            if (plan == null || row.error() != null || !plan.coverage().isExact() || row.isWrong()) {
                continue;
            }
            if (plan.largest() >= FAR_OFF * minute || plan.mostChunks() >= FAR_OFF * FILES_PER_MINUTE) {
                advice.tooLongAMap.add(row.format());
            } else {
                (plan.maps() >= FAR_OFF * ideal ? advice.tooManyMaps : advice.fitting).add(row.format());
            }
        }
        return advice;
    }
}
