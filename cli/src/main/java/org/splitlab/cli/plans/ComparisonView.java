package org.splitlab.cli.plans;

import static org.splitlab.cli.plans.Table.number;
import static org.splitlab.cli.plans.Table.text;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.splitlab.mapcounts.Comparison;
import org.splitlab.mapcounts.Comparison.Outcome;
import org.splitlab.mapcounts.Comparison.Row;
import org.splitlab.mapcounts.OutputDigest.Verdict;
import org.splitlab.mapcounts.PlanSummary;
import org.splitlab.mapcounts.Unit;
import org.splitlab.messages.Numbers;

/** A comparison as a report, and as JSON. */
record ComparisonView(Comparison comparison) {

    Report report() {
        return new Report()
                .lines(List.of(comparison.source()))
                .table(table())
                .bullets(remarks())
                .lines(comparison.advice());
    }

    Table table() {
        Table table = new Table(
                text("Format"),
                number("Maps"),
                number("Smallest"),
                number("Median"),
                number("Largest"),
                number("Empty"),
                number("Imbalance"),
                number("Local"),
                number("Planning"),
                number("Launched"),
                number("Time"),
                text("Answer"));
        comparison.rows().forEach(row -> table.add(cells(row)));
        return table;
    }

    /** Each failure, and all input that is left out or read twice. */
    List<String> remarks() {
        List<String> remarks = new ArrayList<>();
        for (Row row : comparison.rows()) {
            PlanSummary plan = row.plan();
            if (plan != null) {
                plan.coverage().flags().forEach(flag -> remarks.add(row.format() + ": " + flag));
            }
            if (row.error() != null) {
                remarks.add(row.format() + ": " + row.error());
            }
        }
        if (comparison.rows().stream().map(Row::outcome).anyMatch(run -> run != null && run.verdict() == null)) {
            remarks.add("Two unsplit reads of the input differ, so no job output can be called right or wrong.");
        }
        return remarks;
    }

    private List<String> cells(Row row) {
        PlanSummary plan = row.plan();
        if (plan == null) {
            return List.of(row.format().label(), "fails");
        }
        Unit unit = comparison.unit();
        List<String> cells = new ArrayList<>(List.of(
                row.format() + (plan.coverage().flags().isEmpty() ? "" : " (!)"),
                Numbers.grouped(plan.maps()),
                unit.show(plan.smallest()),
                unit.show(plan.median()),
                unit.show(plan.largest()),
                Numbers.grouped(plan.emptyMaps()),
                String.format(Locale.ROOT, "%.2f", plan.imbalance()),
                plan.localShare().isEmpty()
                        ? ""
                        : Math.round(100 * plan.localShare().getAsDouble()) + "%",
                time(plan.planningTime())));
        Outcome outcome = row.outcome();
        if (outcome != null) {
            Collections.addAll(
                    cells, Numbers.grouped(outcome.launchedMaps()), time(outcome.time()), answer(outcome.verdict()));
        } else if (row.error() != null) {
            Collections.addAll(cells, "", "", "fails");
        }
        return cells;
    }

    private String answer(@Nullable Verdict verdict) {
        if (verdict == null) {
            return "unknown";
        }
        if (verdict.correct()) {
            return "right";
        }
        String record = comparison.unit() == Unit.ROWS ? "row" : "word";
        return "WRONG: " + Numbers.count(verdict.lost(), record) + " lost, " + Numbers.grouped(verdict.extra())
                + " extra";
    }

    private static String time(Duration time) {
        long millis = time.toMillis();
        return millis < 1000 ? millis + " ms" : String.format(Locale.ROOT, "%.1f s", millis / 1000.0);
    }

    Map<String, Object> json() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("source", comparison.source());
        json.put("unit", comparison.unit().label());
        json.put("size", comparison.size());
        json.put("formats", comparison.rows().stream().map(ComparisonView::json).toList());
        json.put("advice", comparison.advice());
        return json;
    }

    private static Map<String, Object> json(Row row) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("format", row.format().label());
        PlanSummary plan = row.plan();
        if (plan != null) {
            json.putAll(json(plan));
        }
        Outcome outcome = row.outcome();
        if (outcome != null) {
            json.put("launchedMaps", outcome.launchedMaps());
            json.put("runMillis", outcome.time().toMillis());
            Verdict verdict = outcome.verdict();
            if (verdict != null) {
                json.put("correct", verdict.correct());
                json.put("lost", verdict.lost());
                json.put("extra", verdict.extra());
            }
        }
        if (row.error() != null) {
            json.put("error", row.error());
        }
        return json;
    }

    static Map<String, Object> json(PlanSummary plan) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("maps", plan.maps());
        json.put("smallest", plan.smallest());
        json.put("median", plan.median());
        json.put("largest", plan.largest());
        json.put("emptyMaps", plan.emptyMaps());
        json.put("imbalance", plan.imbalance());
        plan.localShare().ifPresent(share -> json.put("localShare", share));
        json.put("planningMillis", plan.planningTime().toMillis());
        json.put("leftOut", plan.coverage().leftOut());
        json.put("readTwice", plan.coverage().readTwice());
        json.put("flags", plan.coverage().flags());
        return json;
    }
}
