package org.splitlab.formats.jdbc;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.TablePlan.Method;

/** Plans a source's splits: counts its rows, chooses the key, and has the database name the bounds. */
final class Planner {
    private final Session session;
    private final Source source;
    private final SplitMode mode;
    private final int mapsAsked;
    private final List<String> notices = new ArrayList<>();

    Planner(Session session, Source source, SplitMode mode, int mapsAsked) {
        this.session = session;
        this.source = source;
        this.mode = mode;
        this.mapsAsked = mapsAsked;
    }

    TablePlan plan() throws SQLException, InputException {
        SplitKey key = chooseKey();
        long rows = Long.parseLong(session.value(source.select("COUNT(*)", Sql.EMPTY)));
        int maps = (int) Math.min(mapsAsked, rows);
        if (maps > 1 && key.columns().isEmpty()) {
            if (mode == SplitMode.OFFSET) {
                throw new InputException("Offsets need a total order, but " + source + " has no primary key."
                        + " Name columns that are unique together with --split-by, or use -m 1.");
            }
            notices.add(
                    "One map reads all of " + source + ", which has no primary key. For more, add --split-by COLUMN.");
            maps = 1;
        }
        Division division =
                maps > 1 ? divide(key, rows, maps) : new Division(Method.UNSPLIT, List.of(), new long[maps]);
        List<RangeSplit> splits = splits(key, division, rows);
        if (splits.size() < maps) {
            notices.add("Rows with the same " + key.order() + " go to the same map, which leaves work for "
                    + splits.size() + " of the " + maps + " maps. For more, --split-by a column with more values.");
        }
        return new TablePlan(
                rows, mapsAsked, key.columns().stream().map(Column::name).toList(), division.method(), splits, notices);
    }

    private SplitKey chooseKey() throws SQLException, InputException {
        List<Column> primary = source.primaryKey();
        List<Column> columns = source.key();
        if (mode == SplitMode.OFFSET && !primary.isEmpty() && !columns.equals(primary)) {
            notices.add("Offsets need a total order, so they follow the primary key and not --split-by.");
            columns = primary;
        }
        return new SplitKey(session, source, columns, columns.equals(primary));
    }

    private Division divide(SplitKey key, long rows, int maps) throws SQLException, InputException {
        long[] starts = mode == SplitMode.OFFSET ? Cuts.classic(rows, maps) : Cuts.even(rows, maps);
        if (key.isPrimary()) {
            return new PrimaryKeyCuts(session, source, key).find(rows, starts, mode);
        }
        KeyCensus census = new KeyCensus(session, source, key);
        return mode == SplitMode.OFFSET ? census.atOffsets(starts) : census.balanced(rows, maps);
    }

    /** Offsets too are read as key ranges: LIMIT and OFFSET would shift under a write, and scan all rows before them. */
    private List<RangeSplit> splits(SplitKey key, Division division, long rows) {
        String orderBy =
                mode == SplitMode.OFFSET && key.isPrimary() && !key.columns().isEmpty()
                        ? " ORDER BY " + key.order()
                        : "";
        List<Sql> ranges = key.ranges(division.cuts());
        long[] starts = division.starts();
        return IntStream.range(0, starts.length)
                .mapToObj(i ->
                        new RangeSplit(starts[i], i + 1 < starts.length ? starts[i + 1] : rows, ranges.get(i), orderBy))
                .toList();
    }
}
