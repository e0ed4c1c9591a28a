package org.splitlab.cli.plans;

import java.util.List;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.SplitRows;
import org.splitlab.messages.Numbers;

/** Words the row groups or stripes of a plan. Where they are unknown, it says nothing. */
final class RowGroupText {
    private RowGroupText() {}

    /** Such as {@code 2 stripes, 9,000 rows}. */
    static String of(Split split) {
        SplitRows rows = split.rows();
        if (rows == null) {
            return "";
        }
        return split.isIdle() ? "idle" : of(rows);
    }

    static List<String> of(Plan plan) {
        int idle = plan.idleMaps();
        String task = plan.format().taskNoun();
        return plan.rows().stream()
                .map(rows -> "The splits hold " + of(rows) + "."
                        + (idle == 0
                                ? ""
                                : " That makes " + Numbers.count(plan.maps() - idle, "working " + task) + " and "
                                        + Numbers.count(idle, "idle one") + ", since one " + task + " reads all of a "
                                        + rows.kind().rowGroupNoun() + "."))
                .toList();
    }

    private static String of(SplitRows rows) {
        return Numbers.count(rows.rowGroups(), rows.kind().rowGroupNoun()) + ", " + Numbers.count(rows.rows(), "row");
    }
}
