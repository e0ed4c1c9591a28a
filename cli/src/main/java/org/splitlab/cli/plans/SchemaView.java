package org.splitlab.cli.plans;

import static org.splitlab.cli.plans.Table.number;
import static org.splitlab.cli.plans.Table.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.splitlab.dbimport.schema.Chunk;
import org.splitlab.dbimport.schema.SchemaPlan;
import org.splitlab.mapcounts.Unit;
import org.splitlab.messages.Numbers;

/**
 * The plan of {@code import-all-tables} as a report, and as JSON.
 *
 * @param all whether the report leaves nothing out; JSON never does
 */
record SchemaView(SchemaPlan plan, boolean all) {
    private static final int MAPS_SHOWN = 16;
    private static final int CHUNKS_SHOWN = 5;

    record TableJson(String name, long rows, int files) {}

    record ChunkJson(String table, long rows, String condition) {}

    record SplitJson(long size, List<ChunkJson> chunks) {}

    Report report() {
        boolean shortened = !all
                && (plan.maps().size() > MAPS_SHOWN || plan.maps().stream().anyMatch(map -> map.size() > CHUNKS_SHOWN));
        return new Report()
                .lines(List.of(
                        "import-all-tables makes " + Numbers.count(plan.maps().size(), "map") + " of " + source()))
                .heading("How it counts maps")
                .bullets(steps())
                .heading("Splits")
                .table(splits())
                .lines(shortened ? List.of("Add --all for the whole plan.") : List.of());
    }

    private String source() {
        return Numbers.count(plan.tables().size(), "table") + ", " + Numbers.count(plan.rows(), "row");
    }

    private List<String> steps() {
        long work = plan.rows() + (long) SchemaPlan.TABLE_COST * plan.tables().size();
        long split = plan.tables().stream().filter(table -> table.chunks() > 1).count();
        List<String> steps = new ArrayList<>(List.of(
                "work = rows + " + SchemaPlan.TABLE_COST + " for each table = " + Numbers.grouped(work),
                "work per map = work / maps = " + Numbers.grouped(plan.costPerMap()) + ", for at most the "
                        + Numbers.count(plan.mapsAsked(), "map") + " requested. No map is planned for under "
                        + Numbers.grouped(SchemaPlan.MIN_MAP_COST) + ", unless it is the only one.",
                "A table with over half of a map's work may be split by its primary key. Each other table goes whole to"
                        + " the map with the least work, and key ranges then fill the maps evenly: "
                        + Numbers.grouped(plan.tables().size() - split) + " whole and " + Numbers.grouped(split)
                        + " split.",
                switch (plan.isolation()) {
                    case SHARED_SNAPSHOT -> "All maps read one snapshot.";
                    case TRANSACTION ->
                        "Each map reads a snapshot of its own. If there are several and a table is written"
                                + " meanwhile, one map reads all tables again.";
                    case NONE ->
                        "No snapshot of this database is known, so each table is read as it is when its turn comes.";
                }));
        steps.addAll(plan.notices());
        return steps;
    }

    private Table splits() {
        Table table = new Table(number("Map"), number("Size"), text("Table"), number("Rows"), text("Range"));
        int maps = all ? plan.maps().size() : Math.min(plan.maps().size(), MAPS_SHOWN);
        for (int map = 0; map < maps; map++) {
            addSplit(table, map + 1, json(plan.maps().get(map)));
        }
        if (maps < plan.maps().size()) {
            table.add(List.of("..."));
        }
        return table;
    }

    private void addSplit(Table table, int number, SplitJson split) {
        List<ChunkJson> shown = split.chunks.stream()
                .sorted(Comparator.comparingLong(chunk -> -chunk.rows))
                .limit(all ? Long.MAX_VALUE : CHUNKS_SHOWN)
                .toList();
        for (int i = 0; i < shown.size(); i++) {
            ChunkJson chunk = shown.get(i);
            table.add(List.of(
                    i == 0 ? Numbers.grouped(number) : "",
                    i == 0 ? Numbers.count(split.size, "row") : "",
                    chunk.table,
                    Numbers.grouped(chunk.rows),
                    chunk.condition));
        }
        if (shown.size() < split.chunks.size()) {
            table.add(List.of("", "", "... " + Numbers.grouped(split.chunks.size() - shown.size()) + " more"));
        }
    }

    Map<String, Object> json() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("schema", plan.schema());
        json.put("source", source());
        json.put("unit", Unit.ROWS.label());
        json.put("maps", plan.maps().size());
        json.put("rows", plan.rows());
        json.put("steps", steps());
        json.put(
                "tables",
                plan.tables().stream()
                        .map(table -> new TableJson(table.source().name(), table.rows(), table.chunks()))
                        .toList());
        json.put("splits", plan.maps().stream().map(SchemaView::json).toList());
        return json;
    }

    private static SplitJson json(List<Chunk> map) {
        List<ChunkJson> chunks = map.stream()
                .map(chunk -> new ChunkJson(
                        chunk.table().name(),
                        chunk.range().getLength(),
                        chunk.range().withoutSeek().condition().toString()))
                .toList();
        return new SplitJson(chunks.stream().mapToLong(ChunkJson::rows).sum(), chunks);
    }
}
