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
import org.splitlab.cli.Console;
import org.splitlab.mapcounts.Advice;
import org.splitlab.mapcounts.Comparison;
import org.splitlab.mapcounts.Comparison.Outcome;
import org.splitlab.mapcounts.Comparison.Row;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.OutputDigest.Verdict;
import org.splitlab.mapcounts.PlanSummary;
import org.splitlab.mapcounts.Unit;
import org.splitlab.mapcounts.files.JobInput;
import org.splitlab.messages.Numbers;

/** A comparison as a report, and as JSON. */
record ComparisonView(Comparison comparison, Console console) {

    Report report() {
        return new Report()
                .lines(List.of(comparison.source().description()))
                .table(table(comparison))
                .bullets(remarks())
                .lines(advice());
    }

    static Table table(Comparison comparison) {
        Table table = new Table(
                text("Format"),
                text("InputFormat"),
                number("Maps"),
                number("Smallest"),
                number("Median"),
                number("Largest"),
                number("Empty"),
                number("Imbalance"),
                number("Data-local"),
                number("Planning"),
                number("Launched"),
                number("Time"),
                text("Job output"));
        comparison
                .rows()
                .forEach(row -> table.add(cells(row, comparison.source().unit())));
        return table;
    }

    /** Each failure, and all input that is left out or read twice. */
    List<String> remarks() {
        List<String> remarks = new ArrayList<>();
        for (Row row : comparison.rows()) {
            PlanSummary plan = row.plan();
            if (plan != null) {
                Warnings.of(plan.coverage(), unit())
                        .forEach(warning -> remarks.add(row.format().label() + ": " + warning));
            }
            if (row.error() != null) {
                remarks.add(row.format().label() + ": " + Report.oneLine(console.reword(row.error())));
            }
        }
        if (comparison.rows().stream().map(Row::outcome).anyMatch(run -> run != null && run.verdict() == null)) {
            remarks.add("Two unsplit reads of the input differ, so no job output can be checked.");
        }
        return remarks;
    }

    /** The number of maps to aim for; and what to use, and what to set. */
    List<String> advice() {
        if (comparison.source() instanceof JobInput job && !job.hasPaths()) {
            return List.of();
        }
        Advice advice = Advice.on(comparison);
        String aim = "Aim for about " + Numbers.count(advice.idealMaps(), "map")
                + ": a map on a cluster should work for about a minute (" + unit().show(advice.sizePerMinute())
                + (unit() == Unit.BYTES ? ", or " + Numbers.count(Advice.FILES_PER_MINUTE, "file") : "") + ").";
        List<String> remarks = new ArrayList<>(List.of(aim));
        remark(remarks, "With these settings, use %s.", advice.fitting(), " or ");
        remark(remarks, "There are too many short maps with %s.", advice.tooManyMaps(), " and ");
        remark(remarks, "The job waits for one long map with %s.", advice.tooLongAMap(), " and ");
        String tune = "Run 'splitlab tune --maps " + advice.idealMaps() + "' to see ";
        if (advice.fitting().isEmpty()) {
            remarks.add(tune + "which format to use, and what to set.");
            if (unit() == Unit.BYTES && !advice.tooLongAMap().isEmpty()) {
                remarks.add(
                        "No setting divides a file that is not splittable; 'splitlab explain' names any such file.");
            }
        } else if (remarks.size() > 2) {
            remarks.add(tune + "what to set for the others.");
        }
        return remarks;
    }

    private static void remark(List<String> remarks, String remark, List<Format> formats, String conjunction) {
        if (!formats.isEmpty()) {
            remarks.add(remark.replace(
                    "%s", StepText.list(formats.stream().map(Format::label).toList(), conjunction)));
        }
    }

    private Unit unit() {
        return comparison.source().unit();
    }

    private static List<String> cells(Row row, Unit unit) {
        String className = FormatNames.shortClassName(row.format());
        PlanSummary plan = row.plan();
        if (plan == null) {
            return List.of(row.format().label(), className, "fails");
        }
        List<String> cells = new ArrayList<>(List.of(
                row.format().label() + (plan.coverage().isExact() ? "" : " (!)"),
                className,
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
                    cells,
                    Numbers.grouped(outcome.launchedMaps()),
                    time(outcome.time()),
                    verdict(outcome.verdict(), unit));
        } else if (row.error() != null) {
            Collections.addAll(cells, "", "", "fails");
        }
        return cells;
    }

    private static String verdict(@Nullable Verdict verdict, Unit unit) {
        if (verdict == null) {
            return "unknown";
        }
        if (verdict.correct()) {
            return "correct";
        }
        String record = unit == Unit.ROWS ? "row" : "word";
        return "WRONG: " + Numbers.count(verdict.lost(), record) + " lost, " + Numbers.grouped(verdict.extra())
                + " extra";
    }

    private static String time(Duration time) {
        long millis = time.toMillis();
        return millis < 1000 ? millis + " ms" : String.format(Locale.ROOT, "%.1f s", millis / 1000.0);
    }

    Map<String, Object> json() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("source", comparison.source().description());
        json.put("unit", unit().label());
        json.put("size", comparison.source().size());
        json.put("formats", comparison.rows().stream().map(this::json).toList());
        json.put("advice", advice());
        return json;
    }

    private Map<String, Object> json(Row row) {
        Map<String, Object> json = FormatNames.json(row.format());
        PlanSummary plan = row.plan();
        if (plan != null) {
            json.putAll(json(plan, unit()));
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
            json.put("error", console.reword(row.error()));
        }
        return json;
    }

    static Map<String, Object> json(PlanSummary plan, Unit unit) {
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
        json.put("flags", Warnings.of(plan.coverage(), unit));
        return json;
    }
}
