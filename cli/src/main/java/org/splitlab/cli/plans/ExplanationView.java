package org.splitlab.cli.plans;

import static org.splitlab.cli.plans.Table.number;
import static org.splitlab.cli.plans.Table.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.apache.commons.lang3.StringUtils;
import org.splitlab.formats.settings.SettingSource;
import org.splitlab.mapcounts.Explanation;
import org.splitlab.mapcounts.FileParts;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.PlanSummary;
import org.splitlab.mapcounts.SettingValue;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.SplitChunk;
import org.splitlab.mapcounts.SplitRows;
import org.splitlab.mapcounts.Unit;
import org.splitlab.mapcounts.classes.ClassFormat;
import org.splitlab.mapcounts.tables.TableSource;
import org.splitlab.messages.Numbers;

/**
 * An explanation as a report, and as JSON.
 *
 * @param steps those of the explanation in words, and any that the command adds
 * @param savedMaps those that a saved job had
 * @param all whether the report leaves nothing out; JSON never does
 */
record ExplanationView(Source source, Explanation explanation, List<String> steps, OptionalInt savedMaps, boolean all) {
    private static final String PASS =
            "Pass says where a split's chunks are from: one node, one rack, or anywhere (final).";
    private static final int FILES_SHOWN = 10;

    /** A list of files or splits that are all alike says no more than its first few lines. */
    private static final int ALIKE_SHOWN = 3;

    private static final int FIRST_SPLITS_SHOWN = 12;
    private static final int LAST_SPLITS_SHOWN = 3;
    private static final int CHUNKS_SHOWN = 4;
    private static final int TERMS_SHOWN = 4;

    Report report() {
        Plan plan = explanation.plan();
        return new Report()
                .lines(List.of(plan.format().label() + " makes " + Numbers.count(plan.maps(), noun()) + " of "
                        + plan.format().partOf(source).description()))
                .lines(RowGroupText.of(plan))
                .bullets(Warnings.of(plan.coverage(), source.unit()))
                .heading("How " + plan.format().className() + " counts " + noun() + "s")
                .bullets(steps)
                .heading("Files")
                .table(files())
                .heading("Splits")
                .table(splits())
                .lines(plan.isPackedInPasses() ? List.of(PASS) : List.of())
                .lines(summary())
                .heading("Settings that it reads")
                .table(settings(explanation.settings()))
                .heading("Settings that it ignores")
                .table(settings(explanation.ignored()))
                .heading("On a cluster")
                .bullets(Warnings.onCluster(explanation));
    }

    /** A shortened list begins with the files that aren't splittable, and goes on with those that are split most. */
    private Table files() {
        List<FileParts> files = explanation.files();
        List<FileParts> shown = all || files.size() <= FILES_SHOWN
                ? files
                : files.stream()
                        .sorted(Comparator.comparing(FileParts::splittable).thenComparingLong(file -> -file.count()))
                        .limit(isOneSplitForEachFile() ? ALIKE_SHOWN : FILES_SHOWN)
                        .toList();
        String parts = explanation.plan().isPackedInPasses() ? "Chunks" : "Splits";
        Table table = new Table(text("File"), number(parts), text("Size"), text("Why"));
        for (FileParts file : shown) {
            String sum = StepText.sum(file, all ? Integer.MAX_VALUE : TERMS_SHOWN);
            table.add(List.of(file.path(), Numbers.grouped(file.count()), sum, StepText.of(file.reason())));
        }
        if (shown.size() < files.size()) {
            table.add(List.of("... " + Numbers.grouped(files.size() - shown.size()) + " more"));
        }
        return table;
    }

    private Table splits() {
        List<Split> splits = explanation.plan().splits();
        Table table = new Table(
                number(StringUtils.capitalize(noun())),
                number("Size"),
                text("Reads"),
                text("Pass"),
                text("Hosts"),
                text("Chunks (offset+length)"),
                text(hasSql() ? "SQL" : "Split"));
        int skipped = skippedSplits();
        for (int i = 0; i < splits.size(); i++) {
            if (i == firstSplitsShown() && skipped > 0) {
                table.add(List.of("..."));
                i += skipped;
            }
            addSplit(table, i + 1, splits.get(i));
        }
        return table;
    }

    private String noun() {
        return explanation.plan().format().taskNoun();
    }

    private boolean hasSql() {
        return source.unit() == Unit.ROWS && !(explanation.plan().format() instanceof ClassFormat);
    }

    private boolean isOneSplitForEachFile() {
        int maps = explanation.plan().maps();
        return maps > FIRST_SPLITS_SHOWN + LAST_SPLITS_SHOWN + 1
                && maps == explanation.files().size();
    }

    private int firstSplitsShown() {
        return isOneSplitForEachFile() ? ALIKE_SHOWN : FIRST_SPLITS_SHOWN;
    }

    private int skippedSplits() {
        int beyond = explanation.plan().maps() - firstSplitsShown() - LAST_SPLITS_SHOWN;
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
                source.unit().show(split.size()),
                RowGroupText.of(split),
                split.pass(),
                all ? String.join(", ", split.hosts()) : Report.firstFew(split.hosts(), host -> host),
                chunks.isEmpty() ? "" : chunks.get(0),
                split.detail()));
        chunks.stream().skip(1).forEach(chunk -> table.add(List.of("", "", "", "", "", chunk)));
    }

    private List<String> summary() {
        Plan plan = explanation.plan();
        boolean shortened = skippedSplits() > 0
                || explanation.files().size() > FILES_SHOWN
                || plan.splits().stream().anyMatch(split -> split.chunks().size() > CHUNKS_SHOWN + 1);
        if (all || !shortened) {
            return List.of();
        }
        PlanSummary summary = PlanSummary.of(plan);
        Unit unit = source.unit();
        return List.of("Smallest split " + unit.show(summary.smallest()) + ", median " + unit.show(summary.median())
                + ", largest " + unit.show(summary.largest()) + ". Add --all for the whole plan.");
    }

    static Table settings(List<SettingValue> settings) {
        Table table = new Table(text("Setting"), text("Value"), text("From"));
        settings.forEach(setting -> table.add(List.of(setting.key(), setting.value(), origin(setting.origin()))));
        return table;
    }

    private static String origin(SettingSource origin) {
        String file = origin.name().substring(origin.name().lastIndexOf('/') + 1);
        return switch (origin.kind()) {
            case DEFAULT -> "default";
            case SITE_FILE -> "site file " + file;
            case CONF_FILE -> "-conf " + file;
            case COMMAND_LINE -> "-D";
            case DEPRECATED_KEY -> "-D, under the old name " + origin.name();
            case PROGRAM -> origin.name().equals(TableSource.INPUT_ORIGIN) ? "--num-mappers" : origin.name();
        };
    }

    record SettingJson(String key, String value, String origin) {}

    record FileJson(String path, long size, boolean splittable, List<FileParts.EqualParts> pieces, String reason) {}

    record ChunkJson(String path, long offset, long length) {}

    Map<String, Object> json() {
        Plan plan = explanation.plan();
        Map<String, Object> json = FormatNames.json(plan.format());
        json.put("source", source.description());
        json.put("unit", source.unit().label());
        json.putAll(ComparisonView.json(PlanSummary.of(plan), source.unit()));
        savedMaps.ifPresent(maps -> json.put("savedMaps", maps));
        json.put("steps", steps);
        json.put("settings", json(explanation.settings()));
        json.put("ignoredSettings", json(explanation.ignored()));
        json.put("warnings", Warnings.onCluster(explanation));
        json.put(
                "files",
                explanation.files().stream()
                        .map(file -> new FileJson(
                                file.path(),
                                file.file().getLen(),
                                file.splittable(),
                                file.parts(),
                                StepText.of(file.reason())))
                        .toList());
        // Made one by one as they are written, since a million of them would fill a small heap.
        Iterable<Map<String, Object>> splits =
                () -> plan.splits().stream().map(this::json).iterator();
        json.put("splits", splits);
        return json;
    }

    private static List<SettingJson> json(List<SettingValue> settings) {
        return settings.stream()
                .map(each -> new SettingJson(each.key(), each.value(), origin(each.origin())))
                .toList();
    }

    private Map<String, Object> json(Split split) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("size", split.size());
        if (hasSql()) {
            json.put("sql", split.detail());
            return json;
        }
        SplitRows rows = split.rows();
        if (rows != null) {
            json.put("rowGroups", rows.rowGroups());
            json.put("rows", rows.rows());
            json.put("idle", split.isIdle());
        }
        if (!split.pass().isEmpty()) {
            json.put("pass", split.pass());
        }
        if (!split.detail().isEmpty()) {
            json.put("description", split.detail());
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
