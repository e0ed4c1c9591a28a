package org.splitlab.formats.jdbc.splitting;

import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.JdbcSettings.SplitMode;
import org.splitlab.formats.jdbc.sql.Bound;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.formats.jdbc.types.Column;

/** Ranges of one key, for a job that keeps them from run to run and divides those that have grown. */
public final class KeyRanges {
    private final ResolvedSelection source;
    private final Optional<SplitKey> key;

    /**
     * A part of a divided range.
     *
     * @param from the key at which it begins; empty for the first part, which begins where the range does
     */
    public record Part(List<Bound> from, long rows) {}

    public KeyRanges(ResolvedSelection source, List<Column> columns) throws SQLException, InputException {
        this.source = source;
        key = SplitKey.of(source, source.lookUpKeys(), columns);
    }

    /** Whether no two rows can have the same key. */
    public static boolean isUnique(ResolvedSelection source, List<Column> columns) throws SQLException, InputException {
        ResolvedSelection.Keys keys = source.lookUpKeys();
        return columns.equals(keys.primary()) && keys.traits().keyIsEnforced();
    }

    /** One condition more than there are boundaries. Each row meets exactly one. */
    public List<Sql> conditions(List<List<Bound>> boundaries) {
        if (boundaries.isEmpty()) {
            return List.of(Sql.EMPTY);
        }
        SplitKey split = key.orElseThrow();
        List<List<Bound>> cast = boundaries.stream()
                .map(position -> IntStream.range(0, position.size())
                        .mapToObj(i -> position.get(i).castTo(split.typeNames().get(i)))
                        .toList())
                .toList();
        List<Sql> ranges = split.ranges(cast);
        List<Sql> seeks = split.seeks(cast);
        return IntStream.range(0, ranges.size())
                .mapToObj(i -> Sql.join(" AND ", List.of(ranges.get(i), seeks.get(i))))
                .toList();
    }

    /** Divides the rows that meet a condition into nearly equal parts, or into fewer where the key allows no more. */
    public List<Part> divide(Sql range, long rows, int parts) throws SQLException {
        if (parts < 2 || key.isEmpty()) {
            return List.of(new Part(List.of(), rows));
        }
        ResolvedSelection within = source.limitedTo(range, Sql.EMPTY);
        SplitBoundaries found = key.get().primary()
                ? new PrimaryKeyBoundaries(source.session(), within, key.get())
                        .find(rows, SplitPoints.even(rows, parts), SplitMode.BALANCED)
                : new KeyHistogram(source.session(), within, key.get()).balanced(rows, parts);
        long[] starts = found.starts();
        return IntStream.range(0, starts.length)
                .mapToObj(i -> new Part(
                        i == 0 ? List.of() : found.keys().get(i - 1),
                        (i + 1 < starts.length ? starts[i + 1] : rows) - starts[i]))
                .toList();
    }
}
