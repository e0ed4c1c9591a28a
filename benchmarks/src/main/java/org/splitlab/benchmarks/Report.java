package org.splitlab.benchmarks;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.splitlab.benchmarks.Results.Score;
import org.splitlab.benchmarks.Run.Outcome;
import org.splitlab.benchmarks.cases.Case;
import org.splitlab.benchmarks.cases.Target;

/** A group's saved results as two Markdown tables: the targets, and every contestant. */
final class Report {
    private final List<String> targets = new ArrayList<>();
    private final List<String> contestants = new ArrayList<>();

    void add(Case work, Results results) {
        for (Target target : work.targets()) {
            results.of(target.subject()).ifPresent(subject -> targets.add(targetRow(work, target, subject, results)));
        }
        List<Score> scores = work.contestants().stream()
                .flatMap(contestant -> results.of(contestant.name()).stream())
                .toList();
        for (int i = 0; i < scores.size(); i++) {
            Score score = scores.get(i);
            contestants.add(
                    row(i == 0 ? work.title() : "", score.contestant(), time(score), range(score), memory(score)));
        }
    }

    private static String targetRow(Case work, Target target, Score subject, Results results) {
        Optional<Score> against = results.fastest(target.against());
        boolean allRan =
                target.against().stream().allMatch(peer -> results.of(peer).isPresent());
        String ratio = "";
        String verdict = "unknown";
        if (subject.outcome() != Outcome.RIGHT) {
            verdict = "**no**";
        } else if (against.isPresent()) {
            double value = target.ratio(subject.seconds(), against.get().seconds());
            ratio = (against.get().outcome() == Outcome.STOPPED ? "beyond " : "") + format("%.2fx", value);
            verdict = !target.isMetBy(value) ? "**no**" : allRan ? "yes" : "against those that ran";
        }
        String factor = BigDecimal.valueOf(target.factor()).stripTrailingZeros().toPlainString();
        return row(
                work.title(),
                subject.contestant() + ": " + time(subject),
                memory(subject),
                against.map(other -> other.contestant() + ": " + time(other)).orElse("no result"),
                ratio,
                target.kind() == Target.Kind.TIMES_FASTER ? factor + "x as fast" : "at most " + factor + "x as long",
                verdict);
    }

    private static String time(Score score) {
        return switch (score.outcome()) {
            case RIGHT -> format("%.2f s", score.seconds());
            case WRONG -> format("wrong output in %.2f s", score.seconds());
            case FAILED -> "failed";
            case STOPPED -> format("over %.0f s", score.seconds());
        };
    }

    private static String range(Score score) {
        DoubleSummaryStatistics all =
                score.runs().stream().mapToDouble(Run::seconds).summaryStatistics();
        return all.getCount() == 1 ? "1" : format("%d: %.2f to %.2f s", all.getCount(), all.getMin(), all.getMax());
    }

    private static String memory(Score score) {
        return score.megabytes() + " MB";
    }

    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }

    private static String row(String... cells) {
        return "| " + String.join(" | ", cells) + " |";
    }

    void print(String group) {
        if (!contestants.isEmpty()) {
            System.out.println("## " + group + "\n");
            table(targets, "Work", "Median", "Peak memory", "Against", "Ratio", "Target", "Met");
            table(contestants, "Work", "Contestant", "Median", "Runs", "Peak memory");
        }
    }

    private static void table(List<String> rows, String... headings) {
        if (!rows.isEmpty()) {
            System.out.println(row(headings) + "\n|" + " --- |".repeat(headings.length));
            System.out.println(String.join("\n", rows) + "\n");
        }
    }
}
