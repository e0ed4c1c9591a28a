package org.splitlab.dbimport.validation;

import java.io.IOException;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.digest.RecordDigest;
import org.splitlab.formats.jdbc.Dialect;
import org.splitlab.formats.jdbc.connection.TaskSession;
import org.splitlab.formats.jdbc.splitting.RangeSplit;
import org.splitlab.formats.jdbc.splitting.ResolvedSelection;
import org.splitlab.formats.jdbc.types.ColumnMapping;

/** The source's side of a {@link Validation}: a plain JDBC read that asks for no value in the type that the import chose. */
final class SourceValues {
    private SourceValues() {}

    static RecordDigest digest(TaskSession database, List<ColumnMapping> columns, LongConsumer hashes)
            throws IOException {
        CanonicalRows rows =
                new CanonicalRows(columns.stream().map(ColumnMapping::type).toList(), hashes);
        ResultSet result = database.await(session -> {
            rows.expectChangesOf(session.configuration());
            return session.query(ResolvedSelection.of(session).select(new RangeSplit(), columns));
        });
        TaskSession.Call<Boolean> nextRow = session -> {
            if (!result.next()) {
                session.finishRead();
                return false;
            }
            for (int i = 0; i < columns.size(); i++) {
                add(result, i + 1, columns.get(i), session.dialect(), rows);
            }
            return true;
        };
        while (database.await(nextRow)) {
            rows.endRow();
        }
        return rows.digest();
    }

    private static void add(ResultSet row, int index, ColumnMapping mapping, Dialect dialect, CanonicalRows rows)
            throws SQLException {
        switch (mapping.type()) {
            // A driver may print a floating-point number with too few digits.
            case FLOAT, DOUBLE -> {
                Object value = row.getObject(index);
                rows.addCanonical(
                        value instanceof Number number ? CanonicalText.of(number.doubleValue()) : text(value));
            }
            case ANY -> rows.add(text(row.getObject(index)));
            case BINARY -> rows.add(text(row.getBytes(index)));
            case ARRAY -> {
                Array array = row.getArray(index);
                rows.addCanonical(array == null ? null : elements(array));
            }
            default -> rows.add(dialect.readAsText(row, index, mapping.column()));
        }
    }

    private static @Nullable String text(@Nullable Object value) {
        return value instanceof byte[] bytes ? CanonicalText.of(bytes) : value == null ? null : value.toString();
    }

    private static String elements(Array array) throws SQLException {
        StringBuilder canonical = new StringBuilder("{");
        try (ResultSet element = array.getResultSet()) {
            while (element.next()) {
                Object value = element.getObject(2);
                boolean printsItself = value instanceof Number
                        || value instanceof Boolean
                        || (value instanceof byte[] && !array.getBaseTypeName().equalsIgnoreCase("json"));
                canonical.append(
                        value instanceof Array nested
                                ? elements(nested)
                                : CanonicalText.ofElement(
                                        printsItself || value == null ? text(value) : element.getString(2)));
            }
        }
        return canonical.append('}').toString();
    }
}
