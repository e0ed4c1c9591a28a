package org.splitlab.mapcounts.engines;

import static org.splitlab.mapcounts.Step.formula;
import static org.splitlab.mapcounts.Step.note;
import static org.splitlab.mapcounts.Value.bytes;
import static org.splitlab.mapcounts.Value.count;
import static org.splitlab.mapcounts.Value.number;

import java.util.List;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.Step;
import org.splitlab.mapcounts.Value;

/** The number of grouped splits that Tez aims for. */
final class TezDesiredSplits {
    private TezDesiredSplits() {}

    /** Returns the number, where 0 means no grouping, and adds the working to the steps. There must be a split. */
    static long of(List<Task> splits, TezSettings settings, List<Step> steps) throws PlanningException {
        if (settings.splitCount() > 0) {
            steps.add(note(
                    "desired splits = split-count = {}. That overrides the slots, min-size and max-size.",
                    number(settings.splitCount())));
            return settings.splitCount();
        }
        if (settings.minSize() < 1 || settings.maxSize() < settings.minSize()) {
            throw new PlanningException(TezSettings.MIN_SIZE.key() + " is " + settings.minSize() + " and "
                    + TezSettings.MAX_SIZE.key() + " is " + settings.maxSize()
                    + ". Tez needs a min-size of 1 or more, and a max-size that is at least as large.");
        }
        // In float, as in Tez: a double can round to another count.
        int desired = (int) (settings.slots() * settings.waves());
        steps.add(formula(
                "desired splits",
                number(desired),
                "floor({slots} x {split-waves})",
                number(settings.slots()),
                new Value.Factor(settings.waves())));
        return withinSizes(desired, splits, settings, steps);
    }

    private static long withinSizes(int desired, List<Task> splits, TezSettings settings, List<Step> steps) {
        long total = splits.stream().mapToLong(Task::size).sum();
        int groups = desired > 0 ? desired : splits.size();
        long length = total / groups;
        boolean tooLong = length > settings.maxSize();
        String each = "With {}, each would have {}, which is ";
        Value ofGroups = count(groups, "group");
        if (!tooLong && length >= settings.minSize()) {
            steps.add(note(each + "within min-size and max-size.", ofGroups, bytes(length)));
            return desired;
        }
        if (!tooLong && splits.stream().allMatch(TezDesiredSplits::isOnlyOnLocalhost)) {
            steps.add(note(
                    each + "under min-size. Tez ignores that, since every split is on localhost, as on a local disk "
                            + "or an object store.",
                    ofGroups,
                    bytes(length)));
            return desired;
        }
        String name = tooLong ? "max-size" : "min-size";
        long bound = tooLong ? settings.maxSize() : settings.minSize();
        long bounded = total / bound + 1;
        steps.add(note(each + (tooLong ? "over " : "under ") + name + ".", ofGroups, bytes(length)));
        steps.add(formula(
                "desired splits",
                number(bounded),
                "floor({total length} / {" + name + "}) + 1",
                bytes(total),
                bytes(bound)));
        return bounded;
    }

    private static boolean isOnlyOnLocalhost(Task split) {
        return !split.hosts().isEmpty() && split.hosts().stream().allMatch("localhost"::equalsIgnoreCase);
    }
}
