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
import org.splitlab.mapcounts.Comparison;
import org.splitlab.mapcounts.Comparison.Outcome;
import org.splitlab.mapcounts.Comparison.Row;
import org.splitlab.mapcounts.FileKind;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.OutputDigest.Verdict;
import org.splitlab.mapcounts.PlanSummary;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.Unit;
import org.splitlab.messages.Numbers;

/** A comparison as a report, and as JSON. */
record ComparisonView(Comparison comparison, boolean run, AdviceView advice, Console console) {

    Report report() {
        return advice.addTo(new Report()
                .lines(List.of(comparison.source().description()))
                .table(table(comparison, run))
                .bullets(remarks()));
    }

    /** @param run whether the jobs were run */
    static Table table(Comparison comparison, boolean run) {
        Table table = new Table(
                text("Format"),
                text("InputFormat"),
                number("Maps"),
                number("Smallest"),
                number("Median"),
                number("Largest"),
                number("Empty"),
                number("Idle"),
                number("Imbalance"),
                number("Data-local"),
                number("Planning"),
                number("Launched"),
                number("Time"),
                number("Records"),
                text("Job output"));
        comparison.rows().forEach(row -> table.add(cells(row, comparison.source(), run)));
        return table;
    }

    /** Each failure, and all input that is left out or read twice. */
    List<String> remarks() {
        Map<String, List<String>> formatsByRemark = new LinkedHashMap<>();
        for (Row row : comparison.rows()) {
            PlanSummary plan = row.plan();
            List<String> own = new ArrayList<>(plan == null ? List.of() : Warnings.of(plan.coverage(), unit()));
            if (row.error() != null) {
                own.add(Report.oneLine(console.reword(row.error())));
            }
            own.forEach(remark -> formatsByRemark
                    .computeIfAbsent(remark, unused -> new ArrayList<>())
                    .add(row.format().label()));
        }
        List<String> remarks = new ArrayList<>();
        formatsByRemark.forEach((remark, formats) -> remarks.add(StepText.list(formats, " and ") + ": " + remark));
        if (comparison.rows().stream().map(Row::outcome).anyMatch(run -> run != null && run.verdict() == null)) {
            remarks.add("Two unsplit reads of the input differ, so no job output can be checked.");
        }
        List<String> engines = comparison.rows().stream()
                .filter(this::isNotRun)
                .map(row -> row.format().label())
                .toList();
        if (!engines.isEmpty()) {
            remarks.add(StepText.list(engines, " and ")
                    + (engines.size() == 1
                            ? " was planned but not run: the engine doesn't ship"
                            : " were planned but not run: neither engine ships")
                    + " with splitlab.");
        }
        return remarks;
    }

    private boolean isNotRun(Row row) {
        return run && row.plan() != null && !row.format().isInputFormat();
    }

    private Unit unit() {
        return comparison.source().unit();
    }

    private static List<String> cells(Row row, Source source, boolean run) {
        Unit unit = source.unit();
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
                plan.rows().isEmpty() ? "" : Numbers.grouped(plan.idleMaps()),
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
                    recordNoun(row.format(), source).equals("record") ? Numbers.grouped(outcome.records()) : "",
                    verdict(outcome.verdict(), recordNoun(row.format(), source)));
        } else if (row.error() != null) {
            Collections.addAll(cells, "", "", "", "fails");
        } else if (run) {
            Collections.addAll(cells, "", "", "", "not run");
        }
        return cells;
    }

    /** What the job that is run counts. */
    private static String recordNoun(Format format, Source source) {
        if (source.unit() == Unit.ROWS) {
            return "row";
        }
        return format.partOf(source).kinds().stream().limit(1).allMatch(FileKind.TEXT::equals) ? "word" : "record";
    }

    private static String verdict(@Nullable Verdict verdict, String record) {
        if (verdict == null) {
            return "unknown";
        }
        if (verdict.correct()) {
            return "correct";
        }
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
        return advice.addTo(json);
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
            json.put("records", outcome.records());
            json.put("runMillis", outcome.time().toMillis());
            Verdict verdict = outcome.verdict();
            if (verdict != null) {
                json.put("correct", verdict.correct());
                json.put("lost", verdict.lost());
                json.put("extra", verdict.extra());
            }
        }
        if (isNotRun(row)) {
            json.put("notRun", true);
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
        plan.rows().ifPresent(rows -> {
            json.put("idleMaps", plan.idleMaps());
            json.put("rowGroups", rows.rowGroups());
            json.put("rows", rows.rows());
        });
        json.put("imbalance", plan.imbalance());
        plan.localShare().ifPresent(share -> json.put("localShare", share));
        json.put("planningMillis", plan.planningTime().toMillis());
        json.put("leftOut", plan.coverage().leftOut());
        json.put("readTwice", plan.coverage().readTwice());
        json.put("flags", Warnings.of(plan.coverage(), unit));
        return json;
    }
}
