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
        if (column.isBinary()) {
            return new ColumnMapping(column, ValueType.BINARY, ValueReaders::binary);
        }
        return switch (column.type()) {
            case Types.BOOLEAN -> new ColumnMapping(column, ValueType.BOOLEAN, ValueReaders::bool);
            // Drivers file both booleans and bit strings here.
            case Types.BIT ->
                column.typeName().startsWith("bit")
                        ? new ColumnMapping(column, ValueType.TEXT, ValueReaders::text)
                        : new ColumnMapping(column, ValueType.BOOLEAN, ValueReaders::bool);
            // An unsigned type has the JDBC type of its signed twin, and the next wider class.
            case Types.TINYINT, Types.SMALLINT, Types.INTEGER ->
                new ColumnMapping(
                        column, column.holds(Long.class) ? ValueType.INT64 : ValueType.INT32, ValueReaders::integer);
            case Types.BIGINT ->
                column.holds(BigInteger.class)
                        ? new ColumnMapping(column, ValueType.UNSIGNED_INT64, ValueReaders::decimal)
                        : new ColumnMapping(column, ValueType.INT64, ValueReaders::integer);
            case Types.NUMERIC, Types.DECIMAL -> new ColumnMapping(column, ValueType.DECIMAL, ValueReaders::decimal);
            case Types.REAL, Types.FLOAT, Types.DOUBLE ->
                column.holds(Float.class) || (column.type() == Types.REAL && !column.holds(Double.class))
                        ? new ColumnMapping(column, ValueType.FLOAT, ValueReaders::real)
                        : new ColumnMapping(column, ValueType.DOUBLE, ValueReaders::doublePrecision);
            case Types.DATE -> new ColumnMapping(column, ValueType.DATE, ValueReaders::date);
            case Types.TIME -> new ColumnMapping(column, ValueType.TIME, ValueReaders::time);
            case Types.TIMESTAMP -> new ColumnMapping(column, ValueType.TIMESTAMP, ValueReaders::timestamp);
            case Types.TIMESTAMP_WITH_TIMEZONE -> new ColumnMapping(column, ValueType.INSTANT, ValueReaders::instant);
            case Types.ARRAY -> new ColumnMapping(column, ValueType.ARRAY, ValueReaders.array(elements));
            default ->
                new ColumnMapping(
                        column,
                        column.typeName().matches("jsonb?") ? ValueType.JSON : ValueType.TEXT,
                        ValueReaders::text);
        };
    }
}
