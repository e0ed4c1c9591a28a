package org.splitlab.formats.jdbc.splitting;

import static java.util.stream.Collectors.joining;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.SplitMode;
import org.splitlab.formats.jdbc.connection.Session;
import org.splitlab.formats.jdbc.sql.ResolvedSelection;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.formats.jdbc.types.Column;

/** Plans a source's splits: counts its rows, chooses the key, and has the database name the bounds. */
public final class TablePlanner {
    private final Session session;
    private final ResolvedSelection source;
    private final SplitMode mode;
    private final int mapsAsked;
    private final List<String> notices = new ArrayList<>();

    public TablePlanner(Session session, ResolvedSelection source, SplitMode mode, int mapsAsked) {
        this.session = session;
        this.source = source;
        this.mode = mode;
        this.mapsAsked = mapsAsked;
    }

    public TablePlan plan() throws SQLException, InputException {
        List<Column> columns = chooseKey();
        List<String> names = columns.stream().map(Column::name).toList();
        long rows = Long.parseLong(session.value(source.select("COUNT(*)", Sql.EMPTY)));
        int maps = (int) Math.min(mapsAsked, rows);
        Optional<SplitKey> splittable = maps > 1 ? splittable(columns) : Optional.empty();
        if (splittable.isEmpty()) {
            // An empty source gets a map too: its file holds the schema, and rows may have come since the count.
            return TablePlan.unsplit(source, rows, mapsAsked, names, notices);
        }
        SplitKey key = splittable.get();
        SplitBoundaries division = divide(key, rows, maps);
        List<RangeSplit> splits = splits(key.asRead(source), division, rows);
        if (splits.size() < maps) {
            notices.add("Rows with the same " + key.order() + " go to the same map, which leaves work for "
                    + splits.size() + " of the " + maps + " maps. For more, --split-by a column with more values.");
        }
        return new TablePlan(rows, mapsAsked, names, division.method(), splits, notices);
    }

    private List<Column> chooseKey() throws SQLException, InputException {
        List<Column> primary = source.primaryKey();
        List<Column> columns = source.key();
        if (mode == SplitMode.OFFSET && !primary.isEmpty() && !columns.equals(primary)) {
            notices.add("Offsets need a total order, so they follow the primary key and not --split-by.");
            return primary;
        }
        return columns;
    }

    /** Empty, with a notice that says why, if one map has to read everything. */
    private Optional<SplitKey> splittable(List<Column> columns) throws SQLException, InputException {
        String oneMap = "One map reads all of " + source;
        if (columns.isEmpty()) {
            if (mode == SplitMode.OFFSET) {
                throw new InputException("Offsets need a total order, but " + source + " has no primary key."
                        + " Name columns that are unique together with --split-by, or use -m 1.");
            }
            notices.add(oneMap + ", which has no primary key. For more, add --split-by COLUMN.");
            return Optional.empty();
        }
        if (source.readsClock()) {
            notices.add(oneMap + ", because the SQL asks for the current time, which would differ between maps."
                    + " For more, write the time as a literal.");
            return Optional.empty();
        }
        Optional<SplitKey> key = SplitKey.of(source, columns);
        if (key.isEmpty()) {
            notices.add(oneMap + ", because a key of type "
                    + columns.stream().map(Column::typeName).collect(joining(", "))
                    + " can't be divided into ranges. For more, --split-by another column.");
        }
        return key;
    }

    private SplitBoundaries divide(SplitKey key, long rows, int maps) throws SQLException, InputException {
        long[] starts = mode == SplitMode.OFFSET ? SplitPoints.classic(rows, maps) : SplitPoints.even(rows, maps);
        if (key.isPrimary()) {
            return new PrimaryKeyBoundaries(session, source, key).find(rows, starts, mode);
        }
        KeyHistogram census = new KeyHistogram(session, source, key);
        return mode == SplitMode.OFFSET ? census.atOffsets(starts) : census.balanced(rows, maps);
    }

    /** Offsets too are read as key ranges: LIMIT and OFFSET would shift under a write, and scan all rows before them. */
    private List<RangeSplit> splits(SplitKey key, SplitBoundaries division, long rows) {
        String orderBy = mode == SplitMode.OFFSET && key.isPrimary() ? " ORDER BY " + key.order() : "";
        List<Sql> ranges = key.ranges(division.cuts());
        long[] starts = division.starts();
        return IntStream.range(0, starts.length)
                .mapToObj(i ->
                        source.split(starts[i], i + 1 < starts.length ? starts[i + 1] : rows, ranges.get(i), orderBy))
                .toList();
    }
}
