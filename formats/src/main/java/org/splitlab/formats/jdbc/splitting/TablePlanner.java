package org.splitlab.formats.jdbc.splitting;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.JdbcSettings;
import org.splitlab.formats.jdbc.JdbcSettings.SplitMode;
import org.splitlab.formats.jdbc.connection.SqlFailures;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.formats.jdbc.types.Column;
import org.splitlab.formats.settings.JobSettings;
import org.splitlab.formats.settings.SettingSource;

/** Plans a source's splits: counts its rows, chooses the key, and has the database find the bounds. */
public final class TablePlanner {
    private static final String SPLIT_BY = DBConfiguration.INPUT_ORDER_BY_PROPERTY;

    private final Session session;
    private final ResolvedSelection source;
    private final ResolvedSelection.Keys keys;
    private final SplitMode mode;
    private final int mapsAsked;

    /** Looks up what the session's job selects. */
    public TablePlanner(Session session) throws SQLException, InputException {
        this.session = session;
        ResolvedSelection selected = ResolvedSelection.of(session);
        keys = selected.lookUpKeys();
        source = DataDrivenSelection.withinBounds(selected, keys);
        mode = splitMode(session.configuration());
        mapsAsked = mapsAsked(session.configuration());
    }

    /** The splits of {@code db-balanced}. Where there is a {@link SplitRisk}, that costs two reads of the source. */
    public static TablePlan checkedPlan(Configuration conf) throws IOException {
        try (Session session = Session.open(conf)) {
            TablePlanner planner = new TablePlanner(session);
            TablePlan plan = planner.plan();
            Optional<SplitRisk> risk = planner.risk();
            return risk.isPresent() && plan.splits().size() > 1
                    ? SplitCheck.apply(plan, planner.source, risk.get())
                    : plan;
        } catch (SQLException e) {
            throw SqlFailures.onRead(e, conf);
        }
    }

    public ResolvedSelection source() {
        return source;
    }

    public boolean readsWholeStoredTable() {
        return source.isWholeStoredTable(keys);
    }

    /** Empty if the splits are certain to add up to one evaluation of the source. */
    public Optional<SplitRisk> risk() {
        return mapsAsked > 1 ? SplitRisk.of(source, keys) : Optional.empty();
    }

    /** The caller must check a {@link #risk} itself. */
    public TablePlan plan() throws SQLException, InputException {
        List<String> notices = new ArrayList<>();
        List<Column> columns = chooseKey(notices);
        List<String> names = columns.stream().map(Column::name).toList();
        long rows = source.count();
        int maps = (int) Math.min(mapsAsked, rows);
        Optional<SplitKey> splittable = maps > 1 ? splittable(columns, notices) : Optional.empty();
        if (splittable.isEmpty()) {
            // An empty source gets a map too: its file holds the schema, and rows may have come since the count.
            return TablePlan.unsplit(source, rows, mapsAsked, names, notices);
        }
        SplitKey key = splittable.get();
        long[] starts = mode == SplitMode.OFFSET ? SplitPoints.classic(rows, maps) : SplitPoints.even(rows, maps);
        SplitBoundaries boundaries = findBoundaries(key, rows, starts);
        List<RangeSplit> splits = splits(key.asRead(source), boundaries, rows);
        if (splits.size() < maps) {
            notices.add("Rows with the same " + key.order() + " go to the same map, which leaves work for "
                    + splits.size() + " of the " + maps
                    + " maps. For more, name a column with more distinct values with " + SPLIT_BY + ".");
        }
        return new TablePlan(rows, mapsAsked, names, boundaries.method(), splits, notices);
    }

    /** Whether it has a key that can be divided into ranges, and no {@link #risk}. */
    public boolean splitsSafely() throws SQLException {
        return !keys.split().isEmpty()
                && risk().isEmpty()
                && SplitKey.of(source, keys, keys.split()).isPresent();
    }

    /**
     * For a caller that has counted a source that {@link #splitsSafely}. A key with no index to walk gets equal splits, and
     * ties may leave fewer.
     *
     * @param starts the wanted number of rows before each split, rising from 0
     */
    public List<RangeSplit> splitAt(long[] starts, long rows) throws SQLException, InputException {
        SplitKey key = SplitKey.of(source, keys, keys.split()).orElseThrow();
        return splits(key, findBoundaries(key, rows, starts), rows);
    }

    private List<Column> chooseKey(List<String> notices) throws SQLException, InputException {
        List<Column> primary = keys.primary();
        List<Column> columns = keys.split();
        if (mode == SplitMode.OFFSET && !primary.isEmpty() && !columns.equals(primary)) {
            notices.add("Offsets need a total order, so they follow the primary key and not " + SPLIT_BY + ".");
            return primary;
        }
        return columns;
    }

    /** Empty, with a notice that says why, if one map has to read everything. */
    private Optional<SplitKey> splittable(List<Column> columns, List<String> notices)
            throws SQLException, InputException {
        String oneMap = "One map reads all of " + source;
        if (columns.isEmpty()) {
            if (mode == SplitMode.OFFSET) {
                throw new InputException("Offsets need a total order, but " + source + " has no primary key."
                        + " Name columns that are unique together with " + SPLIT_BY + ", or use " + JdbcSettings.MAPS
                        + "=1.");
            }
            notices.add(oneMap + ", which has no primary key. For more maps, name a column to split by with " + SPLIT_BY
                    + ".");
            return Optional.empty();
        }
        if (source.readsClock()) {
            notices.add(oneMap + ", because the SQL asks for the current time, which would differ between maps."
                    + " For more maps, write the time as a literal.");
            return Optional.empty();
        }
        Optional<SplitKey> key = SplitKey.of(source, keys, columns);
        if (key.isEmpty()) {
            notices.add(oneMap + ", because a key of type "
                    + columns.stream().map(Column::typeName).collect(joining(", "))
                    + " can't be divided into ranges. For more maps, name another column with " + SPLIT_BY + ".");
        }
        return key;
    }

    private SplitBoundaries findBoundaries(SplitKey key, long rows, long[] starts) throws SQLException, InputException {
        if (key.primary()) {
            return new PrimaryKeyBoundaries(session, source, key).find(rows, starts, mode);
        }
        KeyHistogram histogram = new KeyHistogram(session, source, key);
        return mode == SplitMode.OFFSET ? histogram.atOffsets(starts) : histogram.balanced(rows, starts.length);
    }

    /** Offsets too are read as key ranges: LIMIT and OFFSET would shift under a write, and scan all rows before them. */
    private List<RangeSplit> splits(SplitKey key, SplitBoundaries boundaries, long rows) {
        String orderBy = mode == SplitMode.OFFSET && key.primary() ? " ORDER BY " + key.order() : "";
        List<Sql> ranges = key.ranges(boundaries.keys());
        List<Sql> seeks = key.seeks(boundaries.keys());
        long[] starts = boundaries.starts();
        return IntStream.range(0, starts.length)
                .mapToObj(i -> source.split(
                                starts[i], i + 1 < starts.length ? starts[i + 1] : rows, ranges.get(i), orderBy)
                        .seeking(seeks.get(i)))
                .toList();
    }

    public static int mapsAsked(Configuration conf) throws InputException {
        int jobMaps = conf.getInt(MRJobConfig.NUM_MAPS, 1);
        // In local mode, a 1 may be Hadoop's own doing.
        boolean given = SettingSource.of(conf, MRJobConfig.NUM_MAPS).isGiven()
                && !(JobSettings.isLocalMode(conf) && jobMaps == 1);
        int maps = conf.getInt(JdbcSettings.MAPS, given ? jobMaps : JdbcSettings.DEFAULT_MAPS);
        if (maps < 1 || maps > JdbcSettings.MAX_MAPS) {
            throw new InputException(
                    "The number of maps must be from 1 to " + JdbcSettings.MAX_MAPS + ", not " + maps + ".");
        }
        return maps;
    }

    private static SplitMode splitMode(Configuration conf) throws InputException {
        String mode = conf.getTrimmed(JdbcSettings.SPLIT_MODE, SplitMode.BALANCED.name());
        try {
            return SplitMode.valueOf(mode.toUpperCase(Locale.ROOT));
        } catch (IllegalArgumentException e) {
            throw new InputException(JdbcSettings.SPLIT_MODE + " must be balanced or offset, not " + mode + ".", e);
        }
    }
}
