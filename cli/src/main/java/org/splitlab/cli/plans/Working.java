package org.splitlab.cli.plans;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import org.splitlab.mapcounts.Explanation;
import org.splitlab.mapcounts.Plan;

/** An explanation in a few lines, as the working of a lab's question. */
public final class Working {
    private static final int FILES_SHOWN = 3;
    private static final int TERMS_SHOWN = 6;
    private static final int SPLITS_SHOWN = 12;

    private Working() {}

    public static List<String> of(Explanation explanation) {
        Plan plan = explanation.plan();
        List<String> working = new ArrayList<>(explanation.steps());
        explanation.cuts().stream()
                .filter(cut -> !plan.format().label().equals("combine") && (cut.count() > 1 || !cut.splittable()))
                .limit(FILES_SHOWN)
                .forEach(cut ->
                        working.add(cut.path() + ": " + cut.arithmetic(TERMS_SHOWN) + " (" + cut.reason() + ")"));
        if (plan.maps() <= SPLITS_SHOWN) {
            working.add(plan.splits().stream()
                    .map(split -> plan.format().unit().show(split.size()))
                    .collect(joining(", ", "The splits: ", "")));
        }
        working.addAll(plan.coverage().flags());
        return working;
    }
}
