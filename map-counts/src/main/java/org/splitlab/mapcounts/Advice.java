package org.splitlab.mapcounts;

import java.util.ArrayList;
import java.util.List;
import org.splitlab.messages.Numbers;

/**
 * The rule of thumb that a map on a cluster should have about a minute's work. Its speeds are round guesses for a map
 * that parses each record, so only a plan that is far off draws a remark.
 */
final class Advice {
    private static final long BYTES_A_MINUTE = 256L << 20;
    private static final long ROWS_A_MINUTE = 2_000_000;
    private static final long FILES_A_MINUTE = 5_000;
    private static final int FAR_OFF = 4;

    private Advice() {}

    static List<String> on(Comparison comparison) {
        Unit unit = comparison.unit();
        long minute = unit == Unit.BYTES ? BYTES_A_MINUTE : ROWS_A_MINUTE;
        long ideal = Math.max(
                1, Math.round((double) comparison.size() / minute + (double) comparison.files() / FILES_A_MINUTE));
        List<String> tooMany = new ArrayList<>();
        List<String> tooLarge = new ArrayList<>();
        List<String> fitting = new ArrayList<>();
        for (Comparison.Row row : comparison.rows()) {
            PlanSummary plan = row.plan();
            if (plan != null && isSound(row, plan)) {
                boolean heldUp = plan.largest() >= FAR_OFF * minute || plan.mostChunks() >= FAR_OFF * FILES_A_MINUTE;
                (heldUp ? tooLarge : plan.maps() >= FAR_OFF * ideal ? tooMany : fitting)
                        .add(row.format().label());
            }
        }
        List<String> remarks = new ArrayList<>();
        remark(remarks, "Near that", fitting);
        remark(remarks, "Too many short maps", tooMany);
        remark(remarks, "Held up by a long map", tooLarge);
        if (fitting.isEmpty()) {
            boolean mayBeWhole = unit == Unit.BYTES && !tooLarge.isEmpty();
            remarks.add(
                    "Try tune --maps " + ideal + (mayBeWhole ? "; explain names any file that can't be split." : "."));
        }
        return List.of(
                "A map on a cluster should work for about a minute (" + unit.show(minute)
                        + (unit == Unit.BYTES ? ", or " + Numbers.count(FILES_A_MINUTE, "file") : "") + "): here, "
                        + Numbers.count(ideal, "map") + ".",
                String.join(" ", remarks));
    }

    /** A format that loses or doubles input is never recommended. */
    private static boolean isSound(Comparison.Row row, PlanSummary plan) {
        Comparison.Outcome outcome = row.outcome();
        return row.error() == null && plan.coverage().flags().isEmpty() && (outcome == null || !outcome.isWrong());
    }

    private static void remark(List<String> remarks, String judgement, List<String> formats) {
        if (!formats.isEmpty()) {
            remarks.add(judgement + ": " + String.join(", ", formats) + ".");
        }
    }
}
