package org.splitlab.dbimport;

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
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.splitlab.formats.jdbc.Column;

/** The {@link ColumnMapping.Printer}s: each reads a field through JDBC, and writes it as PostgreSQL would. */
final class Printers {
    private static final int REAL_DIGITS = 6;
    private static final int DOUBLE_DIGITS = 15;

    private Printers() {}

    static boolean text(ResultSet row, int index, CsvLines out) throws SQLException {
        String value = row.getString(index);
        if (value != null) {
            out.text(value);
        }
        return value != null;
    }

    static boolean bool(ResultSet row, int index, CsvLines out) throws SQLException {
        boolean value = row.getBoolean(index);
        if (row.wasNull()) {
            return false;
        }
        out.plain().append(value ? 't' : 'f');
        return true;
    }

    static boolean integer(ResultSet row, int index, CsvLines out) throws SQLException {
        long value = row.getLong(index);
        if (row.wasNull()) {
            return false;
        }
        out.plain().append(value);
        return true;
    }

    static boolean decimal(ResultSet row, int index, CsvLines out) throws SQLException {
        BigDecimal value = row.getBigDecimal(index);
        if (value != null) {
            out.plain().append(value.toPlainString());
        }
        return value != null;
    }

    /** Unlike a decimal, it may be NaN or infinite. */
    static boolean decimalFloat(ResultSet row, int index, CsvLines out) throws SQLException {
        String value = row.getString(index);
        if (value != null) {
            out.plain().append(value.contains("E") ? new BigDecimal(value).toPlainString() : value);
        }
        return value != null;
    }

    static boolean real(ResultSet row, int index, CsvLines out) throws SQLException {
        float value = row.getFloat(index);
        if (row.wasNull()) {
            return false;
        }
        floating(out.plain(), Float.toString(value), REAL_DIGITS);
        return true;
    }

    static boolean doublePrecision(ResultSet row, int index, CsvLines out) throws SQLException {
        double value = row.getDouble(index);
        if (row.wasNull()) {
            return false;
        }
        floating(out.plain(), Double.toString(value), DOUBLE_DIGITS);
        return true;
    }

    static boolean binary(ResultSet row, int index, CsvLines out) throws SQLException {
        byte[] value = row.getBytes(index);
        if (value != null) {
            HexFormat.of().formatHex(out.plain().append("\\x"), value);
        }
        return value != null;
    }

    static boolean date(ResultSet row, int index, CsvLines out) throws SQLException {
        LocalDate value = row.getObject(index, LocalDate.class);
        if (value != null) {
            era(date(out.plain(), value), value);
        }
        return value != null;
    }

    static boolean time(ResultSet row, int index, CsvLines out) throws SQLException {
        LocalTime value = row.getObject(index, LocalTime.class);
        if (value != null) {
            time(out.plain(), value);
        }
        return value != null;
    }

    static boolean timestamp(ResultSet row, int index, CsvLines out) throws SQLException {
        LocalDateTime value = row.getObject(index, LocalDateTime.class);
        if (value != null) {
            timestamp(out.plain(), value, "");
        }
        return value != null;
    }

    static boolean instant(ResultSet row, int index, CsvLines out) throws SQLException {
        OffsetDateTime value = row.getObject(index, OffsetDateTime.class);
        if (value != null) {
            timestamp(out.plain(), value.withOffsetSameInstant(ZoneOffset.UTC).toLocalDateTime(), "+00");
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
            StringBuilder text = out.plain().append(value);
            (value.indexOf('.') < 0 ? text : trimFraction(text)).append(zone);
            return true;
        };
    }

    /** As {@code {1,NULL,"a b"}}. The driver's own text wouldn't tell where an element with a comma ends. */
    static boolean array(ResultSet row, int index, CsvLines out) throws SQLException {
        Array value = row.getArray(index);
        if (value == null) {
            return false;
        }
        StringJoiner literal = new StringJoiner(",", "{", "}");
        try (ResultSet elements = value.getResultSet()) {
            Column column = new Column(
                    "", "", value.getBaseType(), value.getBaseTypeName().toLowerCase(Locale.ROOT), 0, 0);
            ColumnMapping element = ColumnMapping.of(column, false);
            CsvLines field = new CsvLines(CsvStyle.PLAIN, List.of());
            while (elements.next()) {
                literal.add(element.printer().print(elements, 2, field) ? element(field.take(), column) : "NULL");
            }
        }
        out.text(literal.toString());
        return true;
    }

    private static String element(String csv, Column column) {
        String text = csv.startsWith("\"") ? csv.substring(1, csv.length() - 1).replace("\"\"", "\"") : csv;
        boolean bare =
                column.type() == Types.ARRAY || (text.matches("[^{},\"\\\\\\s]+") && !text.equalsIgnoreCase("NULL"));
        return bare ? text : '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    /** Plain from 0.0001 up to 10^digits, and as {@code 1.5e+20} beyond. */
    private static StringBuilder floating(StringBuilder out, String java, int digits) {
        if (java.indexOf('E') < 0 && java.indexOf('.') <= digits) {
            return out.append(java, 0, java.length() - (java.endsWith(".0") ? 2 : 0));
        }
        BigDecimal value = new BigDecimal(java).stripTrailingZeros();
        int exponent = value.precision() - value.scale() - 1;
        if (exponent >= -4 && exponent < digits) {
            return out.append(value.toPlainString());
        }
        return twoDigits(
                out.append(value.scaleByPowerOfTen(-exponent).toPlainString()).append(exponent < 0 ? "e-" : "e+"),
                Math.abs(exponent));
    }

    private static StringBuilder timestamp(StringBuilder out, LocalDateTime value, String zone) {
        time(date(out, value.toLocalDate()).append(' '), value.toLocalTime());
        return era(out.append(zone), value.toLocalDate());
    }

    private static StringBuilder date(StringBuilder out, LocalDate date) {
        int year = date.getYear() > 0 ? date.getYear() : 1 - date.getYear();
        twoDigits(twoDigits(out, year / 100), year % 100).append('-');
        return twoDigits(twoDigits(out, date.getMonthValue()).append('-'), date.getDayOfMonth());
    }

    private static StringBuilder era(StringBuilder out, LocalDate date) {
        return date.getYear() > 0 ? out : out.append(" BC");
    }

    private static StringBuilder time(StringBuilder out, LocalTime time) {
        twoDigits(twoDigits(out, time.getHour()).append(':'), time.getMinute()).append(':');
        twoDigits(out, time.getSecond());
        if (time.getNano() == 0) {
            return out;
        }
        // The leading 1 keeps the fraction's zeros, and then makes way for the point.
        int point = out.length();
        out.append(1_000_000_000 + time.getNano()).setCharAt(point, '.');
        return trimFraction(out);
    }

    private static StringBuilder trimFraction(StringBuilder out) {
        int end = out.length();
        while (out.charAt(end - 1) == '0') {
            end--;
        }
        out.setLength(out.charAt(end - 1) == '.' ? end - 1 : end);
        return out;
    }

    private static StringBuilder twoDigits(StringBuilder out, int value) {
        return value < 100
                ? out.append((char) ('0' + value / 10)).append((char) ('0' + value % 10))
                : out.append(value);
    }
}
