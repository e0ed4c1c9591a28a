package org.splitlab.formats.jdbc.types;

import java.math.BigInteger;
import java.sql.Types;
import java.util.function.Function;
import org.splitlab.formats.jdbc.Dialect;

/** The mapping of JDBC's own types, which each {@link Dialect} falls back on. */
public final class StandardTypes {
    private StandardTypes() {}

    /** The elements of an array are mapped by {@code elements}. */
    public static ColumnMapping map(Column column, Function<Column, ColumnMapping> elements) {
        ColumnMapping mapping = new ColumnMapping(column, typeOf(column));
        return mapping.type() == ValueType.ARRAY ? mapping.readBy(ValueReaders.array(elements)) : mapping;
    }

    private static ValueType typeOf(Column column) {
        if (column.isBinary()) {
            return ValueType.BINARY;
        }
        return switch (column.type()) {
            case Types.BOOLEAN -> ValueType.BOOLEAN;
            // Drivers report both booleans and bit strings as BIT.
            case Types.BIT -> column.typeName().startsWith("bit") ? ValueType.TEXT : ValueType.BOOLEAN;
            // An unsigned type has the JDBC type of the signed one, and the next wider class.
            case Types.TINYINT, Types.SMALLINT, Types.INTEGER ->
                column.holds(Long.class) ? ValueType.INT64 : ValueType.INT32;
            case Types.BIGINT -> column.holds(BigInteger.class) ? ValueType.UNSIGNED_INT64 : ValueType.INT64;
            case Types.NUMERIC, Types.DECIMAL -> ValueType.DECIMAL;
            case Types.REAL -> column.holds(Double.class) ? ValueType.DOUBLE : ValueType.FLOAT;
            case Types.FLOAT, Types.DOUBLE -> column.holds(Float.class) ? ValueType.FLOAT : ValueType.DOUBLE;
            case Types.DATE -> ValueType.DATE;
            case Types.TIME -> ValueType.TIME;
            case Types.TIMESTAMP -> ValueType.TIMESTAMP;
            case Types.TIMESTAMP_WITH_TIMEZONE -> ValueType.INSTANT;
            case Types.ARRAY -> ValueType.ARRAY;
            default -> column.typeName().matches("jsonb?") ? ValueType.JSON : ValueType.TEXT;
        };
    }
}
