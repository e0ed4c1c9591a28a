package org.splitlab.cli.plans;

import static org.splitlab.cli.plans.Table.number;
import static org.splitlab.cli.plans.Table.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.splitlab.mapcounts.Explanation;
import org.splitlab.mapcounts.FileCut;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.PlanSummary;
import org.splitlab.mapcounts.SettingValue;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.SplitChunk;
import org.splitlab.mapcounts.Unit;
import org.splitlab.mapcounts.Words;
import org.splitlab.messages.Numbers;

/**
 * An explanation as a report, and as JSON.
 *
 * @param all whether the report leaves nothing out; JSON never does
 */
record ExplanationView(Explanation explanation, boolean all) {
    private static final int FILES_SHOWN = 10;
    private static final int FIRST_SPLITS_SHOWN = 12;
    private static final int LAST_SPLITS_SHOWN = 3;
    private static final int CHUNKS_SHOWN = 4;
    private static final int TERMS_SHOWN = 4;

    Report report() {
        Plan plan = explanation.plan();
        return new Report()
                .lines(List.of(
                        plan.format() + " makes " + Numbers.count(plan.maps(), "map") + " of " + explanation.source()))
                .bullets(plan.coverage().flags())
                .heading("How " + plan.format().className() + " counts")
                .bullets(explanation.steps())
                .heading("Files")
                .table(files())
                .heading("Splits")
                .table(splits())
                .lines(summary())
                .heading("Settings that it reads")
                .table(settings(explanation.settings()))
                .heading("Settings that it ignores")
                .table(settings(explanation.ignored()))
                .heading("On a cluster")
                .bullets(explanation.warnings());
    }

    /** A shortened list begins with the files that can't be split, and goes on with those that are cut most. */
    private Table files() {
        List<FileCut> cuts = explanation.cuts();
        List<FileCut> shown = all || cuts.size() <= FILES_SHOWN
                ? cuts
                : cuts.stream()
                        .sorted(Comparator.comparing(FileCut::splittable).thenComparingLong(cut -> -cut.count()))
                        .limit(FILES_SHOWN)
                        .toList();
        Table table = new Table(text("File"), number("Pieces"), text("Size"), text("Why"));
        for (FileCut cut : shown) {
            String sum = cut.arithmetic(all ? Integer.MAX_VALUE : TERMS_SHOWN);
            table.add(List.of(cut.path(), Numbers.grouped(cut.count()), sum, cut.reason()));
        }
        if (shown.size() < cuts.size()) {
            table.add(List.of("... " + Numbers.grouped(cuts.size() - shown.size()) + " more"));
        }
        return table;
    }

    private Table splits() {
        List<Split> splits = explanation.plan().splits();
        Table table = new Table(
                number("Map"),
                number("Size"),
                text("Pass"),
                text("Hosts"),
                text("Chunks (offset+length)"),
                text("SQL"));
        int skipped = skippedSplits();
        for (int i = 0; i < splits.size(); i++) {
            if (i == FIRST_SPLITS_SHOWN && skipped > 0) {
                table.add(List.of("..."));
                i += skipped;
            }
            addSplit(table, i + 1, splits.get(i));
        }
        return table;
    }

    private int skippedSplits() {
        int beyond = explanation.plan().maps() - FIRST_SPLITS_SHOWN - LAST_SPLITS_SHOWN;
        return all || beyond < 2 ? 0 : beyond;
    }

    private void addSplit(Table table, int number, Split split) {
        List<String> chunks = new ArrayList<>();
        for (SplitChunk chunk : split.chunks()) {
            if (!all && chunks.size() == CHUNKS_SHOWN && split.chunks().size() > CHUNKS_SHOWN + 1) {
                chunks.add("... " + Numbers.grouped(split.chunks().size() - CHUNKS_SHOWN) + " more");
                break;
            }
            chunks.add(chunk.path() + ":" + chunk.offset() + "+" + chunk.length());
        }
        table.add(List.of(
                Numbers.grouped(number),
                explanation.plan().format().unit().show(split.size()),
                split.pass(),
                all ? String.join(", ", split.hosts()) : Words.some(split.hosts(), host -> host),
                chunks.isEmpty() ? "" : chunks.get(0),
                split.sql()));
        chunks.stream().skip(1).forEach(chunk -> table.add(List.of("", "", "", "", chunk)));
    }

    private List<String> summary() {
        Plan plan = explanation.plan();
        boolean shortened = skippedSplits() > 0
                || explanation.cuts().size() > FILES_SHOWN
                || plan.splits().stream().anyMatch(split -> split.chunks().size() > CHUNKS_SHOWN + 1);
        if (all || !shortened) {
            return List.of();
        }
        PlanSummary summary = PlanSummary.of(plan);
        Unit unit = plan.format().unit();
        return List.of("Smallest split " + unit.show(summary.smallest()) + ", median " + unit.show(summary.median())
                + ", largest " + unit.show(summary.largest()) + ". Add --all for the whole plan.");
    }

    static Table settings(List<SettingValue> settings) {
        Table table = new Table(text("Setting"), text("Value"), text("From"));
        settings.forEach(setting -> table.add(List.of(setting.key(), setting.value(), setting.origin())));
        return table;
    }

    record FileJson(String path, long size, boolean splittable, List<FileCut.Pieces> pieces, String reason) {}

    record ChunkJson(String path, long offset, long length) {}

    Map<String, Object> json() {
        Plan plan = explanation.plan();
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("format", plan.format().label());
        json.put("source", explanation.source());
        json.put("unit", plan.format().unit().label());
        json.putAll(ComparisonView.json(PlanSummary.of(plan)));
        json.put("steps", explanation.steps());
        json.put("settings", explanation.settings());
        json.put("ignoredSettings", explanation.ignored());
        json.put("warnings", explanation.warnings());
        json.put(
                "files",
                explanation.cuts().stream()
                        .map(cut -> new FileJson(
                                cut.path(), cut.file().getLen(), cut.splittable(), cut.pieces(), cut.reason()))
                        .toList());
        // Made one by one as they are written, since a million of them would fill a small heap.
        Iterable<Map<String, Object>> splits =
                () -> plan.splits().stream().map(this::json).iterator();
        json.put("splits", splits);
        return json;
    }

    private Map<String, Object> json(Split split) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("size", split.size());
        if (explanation.plan().format().unit() == Unit.ROWS) {
            json.put("sql", split.sql());
            return json;
        }
        if (!split.pass().isEmpty()) {
            json.put("pass", split.pass());
        }
        json.put("hosts", split.hosts());
        json.put(
                "chunks",
                split.chunks().stream()
                        .map(chunk -> new ChunkJson(chunk.path(), chunk.offset(), chunk.length()))
                        .toList());
        return json;
    }
}
