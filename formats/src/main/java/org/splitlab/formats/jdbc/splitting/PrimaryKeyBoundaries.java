package org.splitlab.formats.jdbc.splitting;

import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.splitlab.formats.jdbc.JdbcSettings.SplitMode;
import org.splitlab.formats.jdbc.splitting.TablePlan.Method;
import org.splitlab.formats.jdbc.sql.Bound;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;

/** Finds bounds through the primary key's index, which it reads once at most. */
record PrimaryKeyBoundaries(Session session, ResolvedSelection source, SplitKey key) {
    /** A key counts as dense if no more than one value in this many is missing. */
    private static final int DENSE = 20;

    /** Below this many rows walking the index is cheap, and gives exact counts. */
    private static final long SMALL = 100_000;

    private static final String INTEGER = "-?\\d+";

    /** @param starts the wanted number of rows before each range */
    SplitBoundaries find(long rows, long[] starts, SplitMode mode) throws SQLException {
        if (rows > SMALL && key.columns().size() == 1 && key.columns().get(0).isInteger()) {
            String min = end("MIN");
            String max = end("MAX");
            // The table may have been emptied since the count, and SQLite lets an integer column hold text.
            if (min.matches(INTEGER) && max.matches(INTEGER)) {
                BigInteger span =
                        new BigInteger(max).subtract(new BigInteger(min)).add(BigInteger.ONE);
                long gapsAllowed = mode == SplitMode.OFFSET ? 0 : rows / DENSE;
                if (span.compareTo(BigInteger.valueOf(rows)) >= 0
                        && span.compareTo(BigInteger.valueOf(rows + gapsAllowed)) <= 0
                        && fillsEveryRange(rows, span, starts)) {
                    return step(new BigInteger(min), span, rows, starts);
                }
            }
            List<List<Bound>> direct = lookUp(starts);
            if (direct.size() == starts.length - 1) {
                return new SplitBoundaries(Method.INDEX_WALK, direct, starts);
            }
        }
        return walk(starts);
    }

    /** Even if all the gaps fell in one range, it would not be empty. */
    private static boolean fillsEveryRange(long rows, BigInteger span, long[] starts) {
        return span.longValue() - rows < rows / starts.length / 2 + 1;
    }

    private String end(String function) throws SQLException {
        return String.valueOf(session.value(source.select(function + "(" + key.order() + ")", Sql.EMPTY)));
    }

    /** Equal steps from MIN to MAX. Keys are unique integers, so a range of width n holds at most n rows. */
    private SplitBoundaries step(BigInteger min, BigInteger span, long rows, long[] starts) {
        List<List<Bound>> boundaries = Arrays.stream(starts)
                .skip(1)
                .mapToObj(start ->
                        min.add(span.multiply(BigInteger.valueOf(start)).divide(BigInteger.valueOf(rows))))
                .map(key::at)
                .toList();
        return new SplitBoundaries(Method.DENSE_KEY, boundaries, starts);
    }

    /** What {@link #walk} would find, where the database has a shorter way. */
    private List<List<Bound>> lookUp(long[] starts) throws SQLException {
        if (!source.where().isEmpty()) {
            return List.of();
        }
        long[] offsets = Arrays.copyOfRange(starts, 1, starts.length);
        return session.dialect().keysAt(session, source.from(), key.columns().get(0), offsets).stream()
                .map(value -> key.at(BigInteger.valueOf(value)))
                .toList();
    }

    /** Each query continues from the previous bound, so the bounds ascend under the comparison that the maps will use. */
    private SplitBoundaries walk(long[] starts) throws SQLException {
        List<List<Bound>> boundaries = new ArrayList<>();
        for (int i = 1; i < starts.length; i++) {
            Optional<List<Bound>> next = i == 1
                    ? keyAt(starts[i] - starts[0], List.of(Sql.EMPTY))
                    : keyAt(starts[i] - starts[i - 1] - 1, key.after(boundaries.get(i - 2)));
            if (next.isEmpty()) {
                // Rows were deleted since the count.
                break;
            }
            boundaries.add(next.get());
        }
        return new SplitBoundaries(Method.INDEX_WALK, boundaries, Arrays.copyOf(starts, boundaries.size() + 1));
    }

    /** The key at an offset, under the first condition that has so many rows. */
    private Optional<List<Bound>> keyAt(long offset, List<Sql> conditions) throws SQLException {
        for (Sql condition : conditions) {
            Sql query = source.select(key.values(), condition)
                    .plus(" ORDER BY " + key.order() + session.dialect().rowAtOffset(offset));
            try (ResultSet row = session.query(query)) {
                if (row.next()) {
                    return Optional.of(key.read(row));
                }
            }
        }
        return Optional.empty();
    }
}
