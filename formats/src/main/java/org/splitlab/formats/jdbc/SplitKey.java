package org.splitlab.formats.jdbc;

import static java.util.stream.Collectors.joining;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The columns that a source is split by, and the conditions on them. A position in the key's order is a list of bounds,
 * one a column.
 */
final class SplitKey {
    private final Dialect dialect;
    private final List<Column> columns;
    private final boolean primary;
    private final List<String> expressions = new ArrayList<>();
    private final List<String> typeNames = new ArrayList<>();

    SplitKey(Session session, Source source, List<Column> columns, boolean primary) throws SQLException {
        this.dialect = session.dialect();
        this.columns = columns;
        this.primary = primary;
        for (Column column : columns) {
            String expression = primary ? column.sql() : dialect.sortable(column);
            expressions.add(expression);
            typeNames.add(dialect.boundTypeName(session, expression, source.from()));
        }
    }

    /** Whether it is the primary key, which has an index, no ties and no NULLs. */
    boolean isPrimary() {
        return primary;
    }

    List<Column> columns() {
        return columns;
    }

    /** For ORDER BY and GROUP BY. */
    String order() {
        return String.join(", ", expressions);
    }

    /** The select list that {@link #read} reads. */
    String values() {
        return IntStream.range(0, columns.size())
                .mapToObj(i -> expressions.get(i).equals(columns.get(i).sql())
                        ? dialect.exact(columns.get(i))
                        : expressions.get(i))
                .collect(joining(", "));
    }

    /** The position of the current row: empty if its key has a NULL. */
    List<Bound> read(ResultSet row) throws SQLException {
        List<Bound> position = new ArrayList<>();
        for (int i = 0; i < columns.size(); i++) {
            String text;
            if (dialect.boundType(columns.get(i)) == Types.VARBINARY) {
                byte[] bytes = row.getBytes(i + 1);
                text = bytes == null ? null : HexFormat.of().formatHex(bytes);
            } else {
                text = row.getString(i + 1);
            }
            if (text == null) {
                return List.of();
            }
            position.add(bound(i, text));
        }
        return position;
    }

    Bound bound(int column, String text) {
        return new Bound(text, dialect.boundType(columns.get(column)), typeNames.get(column));
    }

    Sql after(List<Bound> position) {
        return compare(">", ">", position);
    }

    /**
     * One condition more than there are cuts, such that each row meets exactly one. The outer ranges are open, so rows
     * that planning didn't see have a range too, and the first owns NULL.
     */
    List<Sql> ranges(List<List<Bound>> cuts) {
        List<Sql> ranges = new ArrayList<>();
        for (int i = 0; i <= cuts.size(); i++) {
            Sql below = i == cuts.size() ? Sql.EMPTY : compare("<", "<", cuts.get(i));
            if (i > 0) {
                // A comparison of several columns can be true though a later one is NULL.
                Sql notNull = primary || columns.size() == 1 ? Sql.EMPTY : each(" IS NOT NULL", " AND ");
                ranges.add(Sql.join(" AND ", List.of(compare(">", ">=", cuts.get(i - 1)), below, notNull)));
            } else {
                ranges.add(
                        primary || below.isEmpty()
                                ? below
                                : Sql.join(" OR ", List.of(below, each(" IS NULL", " OR ")))
                                        .inParentheses());
            }
        }
        return ranges;
    }

    private Sql each(String test, String separator) {
        return Sql.of(expressions.stream().map(expression -> expression + test).collect(joining(separator)));
    }

    /** Compares in dictionary order: an earlier column decides by {@code strict}, the last by {@code operator}. */
    private Sql compare(String strict, String operator, List<Bound> position) {
        int last = position.size() - 1;
        if (last > 0 && dialect.comparesRows()) {
            return Sql.of("(" + order() + ") " + operator + " ")
                    .plus(Sql.join(", ", position.stream().map(Sql::of).toList())
                            .inParentheses());
        }
        Sql condition = compare(last, operator, position);
        for (int i = last - 1; i >= 0; i--) {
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
