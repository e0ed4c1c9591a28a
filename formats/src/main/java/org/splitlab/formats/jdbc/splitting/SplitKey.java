package org.splitlab.formats.jdbc.splitting;

import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.splitlab.formats.jdbc.Dialect;
import org.splitlab.formats.jdbc.sql.Bound;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.formats.jdbc.types.Column;

/**
 * The columns that a source is split by, and the conditions on them. A position in the key's order is a list of bounds,
 * one for each column.
 *
 * @param primary whether it is a primary key that is compared in the order of its index, and has no ties and no NULLs
 * @param expressions what is sorted and compared for each column
 * @param typeNames the type that each column's bounds are cast to
 */
record SplitKey(
        Dialect dialect, List<Column> columns, boolean primary, List<String> expressions, List<String> typeNames) {
    /** Empty if the database can't divide one of the columns into ranges. */
    static Optional<SplitKey> of(ResolvedSelection source, ResolvedSelection.Keys keys, List<Column> columns)
            throws SQLException {
        Session session = source.session();
        boolean primary = columns.equals(keys.primary()) && keys.traits().keyIsEnforced();
        for (Column column : columns) {
            primary = primary && session.dialect().comparesAsIndexed(session, source.from(), column);
        }
        List<String> expressions =
                primary ? columns.stream().map(Column::sql).toList() : sortExpressions(source, columns);
        if (expressions.size() < columns.size()) {
            return Optional.empty();
        }
        List<String> typeNames = new ArrayList<>();
        for (String expression : expressions) {
            typeNames.add(session.dialect().boundTypeName(session, expression, source.from()));
        }
        return Optional.of(new SplitKey(session.dialect(), columns, primary, expressions, typeNames));
    }

    /** The same key in the terms of the query that the maps run. */
    SplitKey asRead(ResolvedSelection source) throws SQLException {
        List<Column> read = source.asRead(columns);
        return read.equals(columns)
                ? this
                : new SplitKey(dialect, read, primary, sortExpressions(source, read), typeNames);
    }

    private static List<String> sortExpressions(ResolvedSelection source, List<Column> columns) throws SQLException {
        List<String> expressions = new ArrayList<>();
        for (Column column : columns) {
            source.session().dialect().sortExpression(source.session(), column).ifPresent(expressions::add);
        }
        return expressions;
    }

    /** For ORDER BY and GROUP BY. */
    String order() {
        return String.join(", ", expressions);
    }

    /** The select list that {@link #read} reads. */
    String values() {
        return IntStream.range(0, columns.size())
                .mapToObj(i -> expressions.get(i).equals(columns.get(i).sql())
                        ? dialect.selectExpression(columns.get(i))
                        : expressions.get(i))
                .collect(joining(", "));
    }

    /** The position of the current row: empty if its key has a NULL. */
    List<Bound> read(ResultSet row) throws SQLException {
        return read(row, 1);
    }

    List<Bound> read(ResultSet row, int firstIndex) throws SQLException {
        List<Bound> position = new ArrayList<>();
        for (int i = 0; i < columns.size(); i++) {
            Bound bound = dialect.readBound(row, firstIndex + i, columns.get(i));
            if (bound == null) {
                return List.of();
            }
            position.add(bound.castTo(typeNames.get(i)));
        }
        return position;
    }

    /** A position of a key that is one integer column. */
    List<Bound> at(BigInteger value) {
        return List.of(new Bound(value.toString(), dialect.boundType(columns.get(0)), typeNames.get(0)));
    }

    /** Whether it is one column that is compared as it stands, with bounds that lose nothing as text. */
    boolean isOneExactColumn() {
        return columns.size() == 1
                && order().equals(columns.get(0).sql())
                && dialect.bindsExactly(columns.get(0))
                && !Set.of(Types.REAL, Types.FLOAT, Types.DOUBLE)
                        .contains(columns.get(0).type());
    }

    /** The keys from one position to another, and NULL keys. If either position is NULL, only those. */
    Sql between(List<Bound> first, List<Bound> last) {
        Sql inside = first.isEmpty() || last.isEmpty()
                ? Sql.EMPTY
                : compare(">", ">=", first).plus(" AND ").plus(compare("<", "<=", last));
        return Sql.join(" OR ", List.of(inside, nullTests(true, " OR "))).inParentheses();
    }

    /**
     * Conditions for the keys after a position. All but the last hold only the nearest of them, which have the position's
     * first columns, and let the database seek to it.
     */
    List<Sql> after(List<Bound> position) {
        int shared = needsSeek() ? position.size() - 1 : 0;
        return IntStream.iterate(shared, n -> n >= 0, n -> n - 1)
                .mapToObj(n -> Sql.join(" AND ", List.of(sameUpTo(n, position), compare(">", ">", position, n))))
                .toList();
    }

    /**
     * For each of the {@link #ranges}, a condition that all its rows meet, or none. H2 seeks by a later column of an index
     * only outside an OR, so without this each map would scan all rows that have its value of the first column.
     */
    List<Sql> seeks(List<List<Bound>> boundaries) {
        return IntStream.rangeClosed(0, boundaries.size())
                .mapToObj(i -> needsSeek() && i > 0 && i < boundaries.size()
                        ? seek(boundaries.get(i - 1), boundaries.get(i))
                        : Sql.EMPTY)
                .toList();
    }

    private boolean needsSeek() {
        return primary && !dialect.supportsRowComparison();
    }

    private Sql seek(List<Bound> from, List<Bound> to) {
        int shared = Arrays.mismatch(from.toArray(), to.toArray());
        return shared < 1
                ? Sql.EMPTY
                : Sql.join(
                        " AND ",
                        List.of(sameUpTo(shared, from), compare(shared, ">=", from), compare(shared, "<=", to)));
    }

    private Sql sameUpTo(int column, List<Bound> position) {
        return Sql.join(
                " AND ",
                IntStream.range(0, column)
                        .mapToObj(i -> compare(i, "=", position))
                        .toList());
    }

    /**
     * The condition of each split, such that each row meets exactly one. The first and last splits are unbounded, so
     * rows that planning didn't see are read too, and NULL keys go to the first map.
     */
    List<Sql> ranges(List<List<Bound>> boundaries) {
        List<Sql> ranges = new ArrayList<>();
        for (int i = 0; i <= boundaries.size(); i++) {
            Sql below = i == boundaries.size() ? Sql.EMPTY : compare("<", "<", boundaries.get(i));
            if (i > 0) {
                // A comparison of several columns can be true though a later one is NULL.
                Sql notNull = primary || columns.size() == 1 ? Sql.EMPTY : nullTests(false, " AND ");
                ranges.add(Sql.join(" AND ", List.of(compare(">", ">=", boundaries.get(i - 1)), below, notNull)));
            } else {
                ranges.add(
                        primary || below.isEmpty()
                                ? below
                                : Sql.join(" OR ", List.of(below, nullTests(true, " OR ")))
                                        .inParentheses());
            }
        }
        return ranges;
    }

    private Sql nullTests(boolean isNull, String separator) {
        return Sql.of(expressions.stream()
                .map(expression -> dialect.nullCondition(expression, isNull))
                .collect(joining(separator)));
    }

    private Sql compare(String strict, String operator, List<Bound> position) {
        return compare(strict, operator, position, 0);
    }

    /** Compares in dictionary order: an earlier column decides by {@code strict}, the last by {@code operator}. */
    private Sql compare(String strict, String operator, List<Bound> position, int firstColumn) {
        int last = position.size() - 1;
        if (last > 0 && dialect.supportsRowComparison()) {
            return Sql.of("(" + order() + ") " + operator + " ")
                    .plus(Sql.join(", ", position.stream().map(Sql::of).toList())
                            .inParentheses());
        }
        Sql condition = compare(last, operator, position);
        for (int i = last - 1; i >= firstColumn; i--) {
            // As "a >= 1 AND (a > 1 OR b >= 2)", whose first half can use an index.
            condition = compare(i, strict + "=", position)
                    .plus(" AND ")
                    .plus(compare(i, strict, position)
                            .plus(" OR ")
                            .plus(condition)
                            .inParentheses());
        }
        return condition;
    }

    private Sql compare(int column, String operator, List<Bound> position) {
        return Sql.of(expressions.get(column) + " " + operator + " ").plus(Sql.of(position.get(column)));
    }
}
