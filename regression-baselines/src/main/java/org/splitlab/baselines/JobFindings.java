package org.splitlab.baselines;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.splitlab.baselines.DriverBaseline.JobResult;
import org.splitlab.baselines.Finding.Kind;
import org.splitlab.baselines.output.JobOutput;
import org.splitlab.baselines.output.RecordTable;
import org.splitlab.baselines.output.RecordTable.Change;
import org.splitlab.baselines.process.RecordCounters;
import org.splitlab.messages.Numbers;

/**
 * Words how one job of a driver differs from its baseline.
 *
 * @param job as in {@code job 2}
 */
record JobFindings(String job, JobResult before) {
    Finding noOutput(String why) {
        return new Finding(
                Kind.OUTPUT,
                job,
                ("was " + show(before.output()) + "; is a failure: " + why)
                        .lines()
                        .toList());
    }

    Finding output(JobResult now) {
        JobOutput was = before.output();
        JobOutput is = now.output();
        List<String> lines = new ArrayList<>();
        if (was.records() != is.records() || !was.digest().equals(is.digest())) {
            RecordTable.Difference difference = RecordTable.between(was.examples(), is.examples());
            List<Change> changes = difference.changes();
            String extent = difference.isComplete()
                    ? "; " + Numbers.grouped(count(changes, -1)) + " gone and " + Numbers.grouped(count(changes, 1))
                            + " new"
                    : "; some of the records that are gone or new";
            lines.add("was " + show(was) + "; is " + show(is) + (changes.isEmpty() ? "" : extent));
            changes.forEach(change -> lines.add(show(change)));
        }
        return new Finding(Kind.OUTPUT, job, lines);
    }

    Finding plan(JobResult now) {
        List<String> lines =
                new ArrayList<>(Finding.of(job, before.plan(), now.plan(), "").differences());
        if (before.reduces() != now.reduces()) {
            lines.add(
                    Math.min(1, lines.size()),
                    "was " + Numbers.count(before.reduces(), "reduce") + "; is "
                            + Numbers.count(now.reduces(), "reduce"));
        }
        return new Finding(Kind.PLAN, job, lines);
    }

    /** A record counter that only one side has is left out: a combiner or the reduces came or went, or its line was deleted. */
    Finding counters(JobResult now) {
        Set<String> names = new TreeSet<>(before.counters().keySet());
        names.addAll(now.counters().keySet());
        List<String> lines = new ArrayList<>();
        for (String name : names) {
            long was = before.counters().getOrDefault(name, 0L);
            long is = now.counters().getOrDefault(name, 0L);
            boolean isOnBothSides =
                    before.counters().containsKey(name) && now.counters().containsKey(name);
            if (was != is && (isOnBothSides || RecordCounters.isInGroup(name))) {
                lines.add(name + ": was " + Numbers.grouped(was) + "; is " + Numbers.grouped(is));
            }
        }
        if (!lines.isEmpty()) {
            lines.add(0, Numbers.count(lines.size(), "difference"));
        }
        return new Finding(Kind.COUNTERS, job, lines);
    }

    private static long count(List<Change> changes, int sign) {
        return changes.stream()
                .mapToLong(change -> Math.max(0, sign * change.times()))
                .sum();
    }

    /** A record may hold characters that a terminal would obey. */
    private static String show(Change change) {
        long times = Math.abs(change.times());
        return (change.times() < 0 ? "- " : "+ ")
                + change.text().replaceAll("[\\p{Cc}&&[^\\t\\n\\r]]", "\uFFFD")
                + (times == 1 ? "" : " (" + Numbers.grouped(times) + " times)");
    }

    private static String show(JobOutput output) {
        return Numbers.count(output.records(), "record") + ", digest " + output.digest();
    }
}
