package org.splitlab.dbimport.schema;

import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.TableOutput;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.connection.SqlFailures;
import org.splitlab.formats.jdbc.splitting.RangeSplit;
import org.splitlab.formats.jdbc.splitting.ResolvedSelection;
import org.splitlab.formats.jdbc.splitting.TablePlanner;
import org.splitlab.formats.jdbc.sql.Session;

/** Counts each table, has a {@link TablePacker} divide the rows, and a {@link TablePlanner} find the large tables' bounds. */
final class SchemaPlanner {
    private final Session session;
    private final Configuration conf;
    private final List<String> notices = new ArrayList<>();

    /** As {@link TableOutput#chooseTypes}. */
    @FunctionalInterface
    interface TypeChoice {
        List<String> choose(ResolvedSelection source, Configuration conf) throws SQLException;
    }

    private record Counted(SourceTable table, ResolvedSelection source, long rows) {}

    private SchemaPlanner(Session session) {
        this.session = session;
        conf = session.configuration();
    }

    static SchemaPlan plan(Configuration conf, SchemaSnapshot snapshot, TypeChoice types) throws IOException {
        try (Session session = Session.open(new JobConf(conf))) {
            session.beginTables();
            return new SchemaPlanner(session).plan(snapshot, types);
        } catch (SQLException e) {
            throw SqlFailures.onRead(e, conf);
        }
    }

    private SchemaPlan plan(SchemaSnapshot snapshot, TypeChoice types) throws IOException {
        int mapsAsked = TablePlanner.mapsAsked(conf);
        notices.addAll(snapshot.notices());
        List<Counted> counted = new ArrayList<>();
        for (SourceTable table : snapshot.tables()) {
            counted.add(on(table, () -> count(table, types)));
        }
        TablePacker packer =
                new TablePacker(counted.stream().mapToLong(Counted::rows).toArray(), mapsAsked);
        Map<Integer, TablePlanner> splittable = splittable(counted, packer);
        List<List<TablePacker.Portion>> portions = packer.pack(splittable.keySet());

        List<SchemaPlan.Table> tables = new ArrayList<>();
        Map<Integer, List<Chunk>> maps = new TreeMap<>();
        for (int i = 0; i < counted.size(); i++) {
            Counted next = counted.get(i);
            List<RangeSplit> ranges = ranges(next, splittable.get(i), portions.get(i));
            for (int number = 0; number < ranges.size(); number++) {
                maps.computeIfAbsent(portions.get(i).get(number).map(), map -> new ArrayList<>())
                        .add(new Chunk(next.table, number, ranges.get(number)));
            }
            tables.add(new SchemaPlan.Table(next.table, next.source.mappings(), next.rows, ranges.size()));
        }
        return new SchemaPlan(
                snapshot.schema().name(),
                tables,
                List.copyOf(maps.values()),
                mapsAsked,
                packer.costPerMap(),
                snapshot.isolation(),
                notices);
    }

    private Counted count(SourceTable table, TypeChoice types) throws SQLException, InputException {
        ResolvedSelection source = ResolvedSelection.of(session);
        if (source.columns().isEmpty()) {
            throw new InputException(
                    "It has no columns, so no file can hold its rows. Leave it out with " + SchemaInput.EXCLUDED + ".");
        }
        types.choose(source, conf).forEach(notice -> notices.add(table + ": " + notice));
        return new Counted(table.withTypesOf(conf), source, source.count());
    }

    private Map<Integer, TablePlanner> splittable(List<Counted> counted, TablePacker packer) throws IOException {
        Map<Integer, TablePlanner> planners = new HashMap<>();
        for (int i = 0; i < counted.size(); i++) {
            if (packer.isLarge(i)) {
                SourceTable table = counted.get(i).table;
                TablePlanner planner = on(table, () -> new TablePlanner(session));
                if (on(table, planner::splitsSafely)) {
                    planners.put(i, planner);
                } else if (counted.get(i).rows > packer.costPerMap()) {
                    notices.add("One map reads all of " + table
                            + ", which has no primary key that it can safely be split by.");
                }
            }
        }
        return planners;
    }

    private List<RangeSplit> ranges(Counted table, @Nullable TablePlanner planner, List<TablePacker.Portion> portions)
            throws IOException {
        if (planner == null || portions.size() == 1) {
            return List.of(table.source.unsplit(table.rows));
        }
        long[] starts = new long[portions.size()];
        for (int i = 1; i < starts.length; i++) {
            starts[i] = starts[i - 1] + portions.get(i - 1).rows();
        }
        return on(table.table, () -> planner.splitAt(starts, table.rows));
    }

    private <T> T on(SourceTable table, SourceTable.Work<T> work) throws InputException {
        table.selectIn(conf);
        return table.blaming(conf, () -> {
            T result = work.run();
            session.releaseTables();
            return result;
        });
    }
}
