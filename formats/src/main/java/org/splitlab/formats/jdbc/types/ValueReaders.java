package org.splitlab.formats.jdbc.types;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The {@link ValueReader}s that plain JDBC offers. */
public final class ValueReaders {
    private ValueReaders() {}

    /** The current row, with one reader for each column. */
    public static @Nullable Object[] readRow(ResultSet row, ValueReader[] readers) throws SQLException {
        @Nullable Object[] values = new Object[readers.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = readers[i].read(row, i + 1);
        }
        return values;
    }

    /** Asks the driver for the type's Java class. An array is read as its text. */
    public static ValueReader of(ValueType type) {
        return switch (type) {
            case BOOLEAN -> (row, index) -> unlessNull(row.getBoolean(index), row);
            case INT32, INT64 -> (row, index) -> unlessNull(row.getLong(index), row);
            case FLOAT -> (row, index) -> unlessNull(row.getFloat(index), row);
            case DOUBLE -> (row, index) -> unlessNull(row.getDouble(index), row);
            case UNSIGNED_INT64, DECIMAL -> ResultSet::getBigDecimal;
            case TEXT, JSON, ARRAY -> ResultSet::getString;
            case BINARY -> ResultSet::getBytes;
            case DATE -> (row, index) -> row.getObject(index, LocalDate.class);
            case TIME -> (row, index) -> row.getObject(index, LocalTime.class);
            case TIMESTAMP -> (row, index) -> row.getObject(index, LocalDateTime.class);
            case INSTANT -> (row, index) -> row.getObject(index, OffsetDateTime.class);
            case ANY -> ValueReaders::byClass;
        };
    }

    /** Goes by the class of each value and not by the column's declared type, so it narrows nothing. */
    public static @Nullable Object byClass(ResultSet row, int index) throws SQLException {
        Object value = row.getObject(index);
        if (value instanceof Integer || value instanceof Short || value instanceof Byte) {
            return ((Number) value).longValue();
        }
        if (value instanceof BigInteger number) {
            return new BigDecimal(number);
        }
        boolean usable = value instanceof Long
                || value instanceof String
                || value instanceof Double
                || value instanceof Float
                || value instanceof BigDecimal
                || value instanceof Boolean
                || value instanceof byte[];
        return usable || value == null ? value : row.getString(index);
    }

    /** Reads the column's text, and parses it unless it is NULL. */
    public static ValueReader parsing(Function<String, Object> parser) {
        return (row, index) -> {
            String text = row.getString(index);
            return text == null ? null : parser.apply(text);
        };
    }

    /** Element by element, since a driver's text for an array doesn't tell where an element with a comma ends. */
    static ValueReader array(Function<Column, ColumnMapping> mapping) {
        return (row, index) -> {
            Array array = row.getArray(index);
            if (array == null) {
                return null;
            }
            String typeName = array.getBaseTypeName().toLowerCase(Locale.ROOT);
            ColumnMapping element = mapping.apply(new Column("", "", array.getBaseType(), typeName, "", 0, 0));
            // Drivers disagree on how wide a FLOAT is, and only a value tells.
            boolean floating = element.type() == ValueType.FLOAT || element.type() == ValueType.DOUBLE;
            ValueReader reader = floating ? ValueReaders::byClass : element.reader();
            List<@Nullable Object> values = new ArrayList<>();
            try (ResultSet elements = array.getResultSet()) {
                while (elements.next()) {
                    values.add(reader.read(elements, 2));
                }
            }
            return values;
        };
    }

    private static @Nullable Object unlessNull(Object value, ResultSet row) throws SQLException {
        return row.wasNull() ? null : value;
    }
}
