package org.splitlab.dbimport;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.HexFormat;
import java.util.Locale;
import java.util.StringJoiner;
import org.splitlab.formats.jdbc.Column;

/** The {@link ColumnMapping.Printer}s: each reads a field through JDBC, and writes it as PostgreSQL would. */
final class Printers {
    private static final int REAL_DIGITS = 6;
    private static final int DOUBLE_DIGITS = 15;
    private static final byte[] NO_ZONE = {};
    private static final byte[] UTC = "+00".getBytes(UTF_8);

    private Printers() {}

    static boolean text(ResultSet row, int index, Utf8Builder out) throws SQLException {
        String value = row.getString(index);
        if (value != null) {
            out.append(value);
        }
        return value != null;
    }

    static boolean bool(ResultSet row, int index, Utf8Builder out) throws SQLException {
        boolean value = row.getBoolean(index);
        if (row.wasNull()) {
            return false;
        }
        out.append(value ? 't' : 'f');
        return true;
    }

    static boolean integer(ResultSet row, int index, Utf8Builder out) throws SQLException {
        long value = row.getLong(index);
        if (row.wasNull()) {
            return false;
        }
        out.append(value);
        return true;
    }

    static boolean decimal(ResultSet row, int index, Utf8Builder out) throws SQLException {
        BigDecimal value = row.getBigDecimal(index);
        if (value != null) {
            out.append(value.toPlainString());
        }
        return value != null;
    }

    /** Unlike a decimal, it may be NaN or infinite. */
    static boolean decimalFloat(ResultSet row, int index, Utf8Builder out) throws SQLException {
        String value = row.getString(index);
        if (value != null) {
            out.append(value.contains("E") ? new BigDecimal(value).toPlainString() : value);
        }
        return value != null;
    }

    static boolean real(ResultSet row, int index, Utf8Builder out) throws SQLException {
        float value = row.getFloat(index);
        if (row.wasNull()) {
            return false;
        }
        floating(out, Float.toString(value), REAL_DIGITS);
        return true;
    }

    static boolean doublePrecision(ResultSet row, int index, Utf8Builder out) throws SQLException {
        double value = row.getDouble(index);
        if (row.wasNull()) {
            return false;
        }
        floating(out, Double.toString(value), DOUBLE_DIGITS);
        return true;
    }

    static boolean binary(ResultSet row, int index, Utf8Builder out) throws SQLException {
        byte[] value = row.getBytes(index);
        if (value != null) {
            out.append("\\x").append(HexFormat.of().formatHex(value));
        }
        return value != null;
    }

    static boolean date(ResultSet row, int index, Utf8Builder out) throws SQLException {
        LocalDate value = row.getObject(index, LocalDate.class);
        if (value != null) {
            era(date(out, value), value);
        }
        return value != null;
    }

    static boolean time(ResultSet row, int index, Utf8Builder out) throws SQLException {
        LocalTime value = row.getObject(index, LocalTime.class);
        if (value != null) {
            time(out, value);
        }
        return value != null;
    }

    static boolean timestamp(ResultSet row, int index, Utf8Builder out) throws SQLException {
        LocalDateTime value = row.getObject(index, LocalDateTime.class);
        if (value != null) {
            timestamp(out, value, NO_ZONE);
        }
        return value != null;
    }

    static boolean instant(ResultSet row, int index, Utf8Builder out) throws SQLException {
        OffsetDateTime value = row.getObject(index, OffsetDateTime.class);
        if (value != null) {
            timestamp(out, value.withOffsetSameInstant(ZoneOffset.UTC).toLocalDateTime(), UTC);
        }
        return value != null;
    }

    /** For a time that arrives as text, with its fraction padded to the column's precision. */
    static ColumnMapping.Printer paddedTime(String zone) {
        return (row, index, out) -> {
            String value = row.getString(index);
            if (value == null) {
                return false;
            }
            out.append(value);
            if (value.contains(".")) {
                trimFraction(out);
            }
            out.append(zone);
            return true;
        };
    }

    /** As {@code {1,NULL,"a b"}}. The driver's own text wouldn't tell where an element with a comma ends. */
    static boolean array(ResultSet row, int index, Utf8Builder out) throws SQLException {
        Array value = row.getArray(index);
        if (value == null) {
            return false;
        }
        StringJoiner literal = new StringJoiner(",", "{", "}");
        try (ResultSet elements = value.getResultSet()) {
            Column column = new Column(
                    "", "", value.getBaseType(), value.getBaseTypeName().toLowerCase(Locale.ROOT), 0, 0);
            ColumnMapping element = ColumnMapping.of(column, false);
            while (elements.next()) {
                Utf8Builder text = new Utf8Builder();
                literal.add(element.printer().print(elements, 2, text) ? element(text.toString(), column) : "NULL");
            }
        }
        out.append(literal.toString());
        return true;
    }

    private static String element(String text, Column column) {
        boolean bare =
                column.type() == Types.ARRAY || (text.matches("[^{},\"\\\\\\s]+") && !text.equalsIgnoreCase("NULL"));
        return bare ? text : '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    /** Plain from 0.0001 up to 10^digits, and as {@code 1.5e+20} beyond. */
    private static Utf8Builder floating(Utf8Builder out, String java, int digits) {
        if (java.indexOf('E') < 0 && java.indexOf('.') <= digits) {
            return out.append(java.endsWith(".0") ? java.substring(0, java.length() - 2) : java);
        }
        BigDecimal value = new BigDecimal(java).stripTrailingZeros();
        int exponent = value.precision() - value.scale() - 1;
        if (exponent >= -4 && exponent < digits) {
            return out.append(value.toPlainString());
        }
        out.append(value.scaleByPowerOfTen(-exponent).toPlainString()).append(exponent < 0 ? "e-" : "e+");
        return out.appendPadded(Math.abs(exponent), Math.abs(exponent) < 100 ? 2 : 3);
    }

    private static void timestamp(Utf8Builder out, LocalDateTime value, byte[] zone) {
        time(date(out, value.toLocalDate()).append(' '), value.toLocalTime());
        era(out.append(zone), value.toLocalDate());
    }

    private static Utf8Builder date(Utf8Builder out, LocalDate date) {
        int year = date.getYear() > 0 ? date.getYear() : 1 - date.getYear();
        return (year < 1000 ? out.appendPadded(year, 4) : out.append(year))
                .append('-')
                .appendPadded(date.getMonthValue(), 2)
                .append('-')
                .appendPadded(date.getDayOfMonth(), 2);
    }

    private static void era(Utf8Builder out, LocalDate date) {
        if (date.getYear() <= 0) {
            out.append(" BC");
        }
    }

    private static void time(Utf8Builder out, LocalTime time) {
        out.appendPadded(time.getHour(), 2)
                .append(':')
                .appendPadded(time.getMinute(), 2)
                .append(':')
                .appendPadded(time.getSecond(), 2);
        int nanos = time.get(ChronoField.NANO_OF_SECOND);
        if (nanos != 0) {
            trimFraction(out.append('.').appendPadded(nanos, 9));
        }
    }

    private static void trimFraction(Utf8Builder out) {
        while (out.last() == '0') {
            out.setLength(out.length() - 1);
        }
        if (out.last() == '.') {
            out.setLength(out.length() - 1);
        }
    }
}
