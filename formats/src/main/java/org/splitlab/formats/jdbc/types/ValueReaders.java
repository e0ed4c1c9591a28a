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
import java.util.Locale;
import java.util.function.Function;

/** The {@link ValueReader}s that plain JDBC offers. */
public final class ValueReaders {
    private ValueReaders() {}

    public static boolean text(ResultSet row, int index, ValueSink sink) throws SQLException {
        String value = row.getString(index);
        if (value != null) {
            sink.text(value);
        }
        return value != null;
    }

    public static boolean bool(ResultSet row, int index, ValueSink sink) throws SQLException {
        boolean value = row.getBoolean(index);
        if (row.wasNull()) {
            return false;
        }
        sink.bool(value);
        return true;
    }

    public static boolean integer(ResultSet row, int index, ValueSink sink) throws SQLException {
        long value = row.getLong(index);
        if (row.wasNull()) {
            return false;
        }
        sink.integer(value);
        return true;
    }

    public static boolean decimal(ResultSet row, int index, ValueSink sink) throws SQLException {
        BigDecimal value = row.getBigDecimal(index);
        if (value != null) {
            sink.decimal(value);
        }
        return value != null;
    }

    public static boolean real(ResultSet row, int index, ValueSink sink) throws SQLException {
        float value = row.getFloat(index);
        if (row.wasNull()) {
            return false;
        }
        sink.real(value);
        return true;
    }

    public static boolean doublePrecision(ResultSet row, int index, ValueSink sink) throws SQLException {
        double value = row.getDouble(index);
        if (row.wasNull()) {
            return false;
        }
        sink.doublePrecision(value);
        return true;
    }

    public static boolean binary(ResultSet row, int index, ValueSink sink) throws SQLException {
        byte[] value = row.getBytes(index);
        if (value != null) {
            sink.binary(value);
        }
        return value != null;
    }

    public static boolean date(ResultSet row, int index, ValueSink sink) throws SQLException {
        LocalDate value = row.getObject(index, LocalDate.class);
        if (value != null) {
            sink.date(value);
        }
        return value != null;
    }

    public static boolean time(ResultSet row, int index, ValueSink sink) throws SQLException {
        LocalTime value = row.getObject(index, LocalTime.class);
        if (value != null) {
            sink.time(value);
        }
        return value != null;
    }

    public static boolean timestamp(ResultSet row, int index, ValueSink sink) throws SQLException {
        LocalDateTime value = row.getObject(index, LocalDateTime.class);
        if (value != null) {
            sink.timestamp(value);
        }
        return value != null;
    }

    public static boolean instant(ResultSet row, int index, ValueSink sink) throws SQLException {
        OffsetDateTime value = row.getObject(index, OffsetDateTime.class);
        if (value != null) {
            sink.instant(value);
        }
        return value != null;
    }

    /** Goes by the class of each value and not by the column's declared type, so it narrows nothing. */
    public static boolean byClass(ResultSet row, int index, ValueSink sink) throws SQLException {
        Object value = row.getObject(index);
        if (value instanceof Long || value instanceof Integer || value instanceof Short || value instanceof Byte) {
            sink.integer(((Number) value).longValue());
        } else if (value instanceof Double number) {
            sink.doublePrecision(number);
        } else if (value instanceof Float number) {
            sink.real(number);
        } else if (value instanceof BigDecimal number) {
            sink.decimal(number);
        } else if (value instanceof BigInteger number) {
            sink.decimal(new BigDecimal(number));
        } else if (value instanceof Boolean truth) {
            sink.bool(truth);
        } else if (value instanceof byte[] bytes) {
            sink.binary(bytes);
        } else if (value != null) {
            sink.text(value instanceof String text ? text : row.getString(index));
        }
        return value != null;
    }

    /** For a decimal that may also be NaN or infinite. */
    public static boolean decimalOrSpecial(ResultSet row, int index, ValueSink sink) throws SQLException {
        String value = row.getString(index);
        if (value == null) {
            return false;
        }
        if (value.equals("NaN") || value.endsWith("Infinity")) {
            sink.text(value);
        } else {
            sink.decimal(new BigDecimal(value));
        }
        return true;
    }

    /** Element by element, since a driver's text for an array doesn't tell where an element with a comma ends. */
    static ValueReader array(Function<Column, ColumnMapping> mapping) {
        return (row, index, sink) -> {
            Array value = row.getArray(index);
            if (value == null) {
                return false;
            }
            String typeName = value.getBaseTypeName().toLowerCase(Locale.ROOT);
            ColumnMapping element = mapping.apply(new Column("", "", value.getBaseType(), typeName, "", 0, 0));
            // Drivers disagree on how wide a FLOAT is, and only a value tells.
            boolean floating = element.type() == ValueType.FLOAT || element.type() == ValueType.DOUBLE;
            try (ResultSet elements = value.getResultSet()) {
                sink.array(elements, floating ? element.readBy(ValueReaders::byClass) : element);
            }
            return true;
        };
    }
}
