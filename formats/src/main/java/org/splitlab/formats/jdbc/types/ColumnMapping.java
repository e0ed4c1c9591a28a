package org.splitlab.formats.jdbc.types;

import org.splitlab.formats.jdbc.Dialect;

/**
 * How a column is read, as its {@link Dialect} decides.
 *
 * @param expression what to select for it
 */
public record ColumnMapping(Column column, ValueType type, String expression, ValueReader reader) {
    /** Selects the column itself, and reads it as JDBC reads that type. */
    public ColumnMapping(Column column, ValueType type) {
        this(column, type, column.sql(), ValueReaders.of(type));
    }

    public ColumnMapping selecting(String otherExpression) {
        return new ColumnMapping(column, type, otherExpression, reader);
    }

    public ColumnMapping readBy(ValueReader otherReader) {
        return new ColumnMapping(column, type, expression, otherReader);
    }
}
