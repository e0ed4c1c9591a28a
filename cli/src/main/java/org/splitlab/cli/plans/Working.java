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
        List<String> working = new ArrayList<>(StepText.of(explanation.steps()));
        explanation.files().stream()
                .filter(file -> !plan.isPackedInPasses() && (file.count() > 1 || !file.splittable()))
                .limit(FILES_SHOWN)
                .forEach(file -> working.add(file.path() + ": " + StepText.sum(file, TERMS_SHOWN) + " ("
                        + StepText.of(file.reason()) + ")"));
        if (plan.maps() <= SPLITS_SHOWN) {
            working.add(plan.splits().stream()
                    .map(split -> plan.format().unit().show(split.size()))
                    .collect(joining(", ", "The splits: ", "")));
        }
        working.addAll(Warnings.of(plan.coverage(), plan.format().unit()));
        return working;
    }
}
