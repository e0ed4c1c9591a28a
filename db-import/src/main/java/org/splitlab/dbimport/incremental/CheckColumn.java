package org.splitlab.dbimport.incremental;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.incremental.Position.Value;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.Dialect;
import org.splitlab.formats.jdbc.splitting.ResolvedSelection;
import org.splitlab.formats.jdbc.sql.Bound;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.formats.jdbc.types.Column;
import org.splitlab.formats.jdbc.types.ValueType;

/**
 * Conditions and queries on the column whose values grow with each write.
 *
 * @param expression what is sorted and compared for it
 */
record CheckColumn(ResolvedSelection source, Column column, String expression, String typeName) {
    /** The most values that the database has to sort to find the {@link #nthHighest}. */
    private static final double SAMPLE = 50_000;

    private static final Set<ValueType> UNORDERED =
            Set.of(ValueType.BOOLEAN, ValueType.JSON, ValueType.ARRAY, ValueType.BINARY);

    static CheckColumn of(ResolvedSelection source, String name) throws SQLException, InputException {
        List<Column> named = source.named(name);
        if (named.size() > 1) {
            throw new InputException(IncrementSpec.CHECK_COLUMN + " takes one column, not " + named.size() + ".");
        }
        Session session = source.session();
        Column column = named.get(0);
        Optional<String> expression = session.dialect().sortExpression(session, column);
        if (expression.isEmpty()
                || UNORDERED.contains(
                        session.dialect().toColumnMapping(session, column).type())) {
            throw new InputException("The column " + column.name() + " is of type " + column.typeName()
                    + ", whose values don't grow. Name an id or a time of change with " + IncrementSpec.CHECK_COLUMN
                    + ".");
        }
        return new CheckColumn(
                source,
                column,
                expression.get(),
                session.dialect().boundTypeName(session, expression.get(), source.from()));
    }

    /** The rows whose value compares so, or is NULL; all rows if there is no value to compare with. */
    Sql nullOr(String operator, @Nullable Value value) {
        return value == null
                ? Sql.EMPTY
                : compare(operator, value)
                        .plus(" OR " + dialect().nullCondition(expression, true))
                        .inParentheses();
    }

    /** The rows whose value compares so; those with any value if there is none to compare with. */
    Sql compare(String operator, @Nullable Value value) {
        return value == null
                ? Sql.of(dialect().nullCondition(expression, false))
                : Sql.of(expression + " " + operator + " ")
                        .plus(Sql.of(value.toBound().castTo(typeName)));
    }

    /** Null if no row that meets the condition has a value. */
    @Nullable
    Value highest(Sql condition) throws SQLException {
        return first(source.select(select("MAX(" + expression + ")"), condition));
    }

    /**
     * The value that about {@code n} rows lie above; null if there are too few.
     *
     * @param rows about how many meet the condition
     */
    @Nullable
    Value nthHighest(int n, Sql condition, long rows) throws SQLException {
        Sql sample = rows > SAMPLE ? dialect().sampleCondition(source.session(), SAMPLE / rows) : Sql.EMPTY;
        long offset = sample.isEmpty() ? n : (long) Math.ceil(n * SAMPLE / rows);
        return first(source.select(select(expression), Sql.join(" AND ", List.of(condition, sample)))
                .plus(" ORDER BY " + expression + " DESC" + dialect().rowAtOffset(offset)));
    }

    private String select(String value) {
        return dialect().selectExpression(column.computedBy(value));
    }

    private @Nullable Value first(Sql query) throws SQLException {
        try (ResultSet row = source.session().query(query)) {
            Bound bound = row.next() ? dialect().readBound(row, 1, column) : null;
            return bound == null ? null : Value.of(bound);
        }
    }

    private Dialect dialect() {
        return source.session().dialect();
    }
}
