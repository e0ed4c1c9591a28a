package org.splitlab.dbimport;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.HexFormat;
import java.util.StringJoiner;
import org.splitlab.formats.jdbc.types.ColumnMapping;
import org.splitlab.formats.jdbc.types.ValueSink;
import org.splitlab.formats.jdbc.types.ValueType;

/** Appends values as the text that PostgreSQL has for them. */
final class ValuePrinter implements ValueSink {
    private static final int REAL_DIGITS = 6;
    private static final int DOUBLE_DIGITS = 15;
    private static final byte[] NO_ZONE = {};
    private static final byte[] UTC = "+00".getBytes(UTF_8);
    private static final byte[] TRUE = "true".getBytes(UTF_8);
    private static final byte[] FALSE = "false".getBytes(UTF_8);

    private final Utf8Builder out;

    ValuePrinter(Utf8Builder out) {
        this.out = out;
    }

    @Override
    public void bool(boolean value) {
        out.append(value ? TRUE : FALSE);
    }

    @Override
    public void integer(long value) {
        out.append(value);
    }

    @Override
    public void decimal(BigDecimal value) {
        out.append(value.toPlainString());
    }

    @Override
    public void real(float value) {
        appendFloating(out, Float.toString(value), REAL_DIGITS);
    }

    @Override
    public void doublePrecision(double value) {
        appendFloating(out, Double.toString(value), DOUBLE_DIGITS);
    }

    @Override
    public void text(String value) {
        out.append(value);
    }

    @Override
    public void binary(byte[] value) {
        out.append("\\x").append(HexFormat.of().formatHex(value));
    }

    @Override
    public void date(LocalDate value) {
        era(appendDate(out, value), value);
    }

    @Override
    public void time(LocalTime value) {
        appendTime(out, value);
    }

    @Override
    public void timestamp(LocalDateTime value) {
        appendTimestamp(out, value, NO_ZONE);
    }

    @Override
    public void instant(OffsetDateTime value) {
        appendTimestamp(out, value.withOffsetSameInstant(ZoneOffset.UTC).toLocalDateTime(), UTC);
    }

    /** As {@code {1,NULL,"a b"}}. */
    @Override
    public void array(ResultSet elements, ColumnMapping element) throws SQLException {
        StringJoiner literal = new StringJoiner(",", "{", "}");
        while (elements.next()) {
            Utf8Builder text = new Utf8Builder();
            boolean present = element.reader().read(elements, 2, new ValuePrinter(text));
            literal.add(present ? element(text.toString(), element.type()) : "NULL");
        }
        out.append(literal.toString());
    }

    private static String element(String text, ValueType type) {
        if (type == ValueType.BOOLEAN) {
            // Inside an array, PostgreSQL writes t and f.
            return text.substring(0, 1);
        }
        boolean bare = type == ValueType.ARRAY || (text.matches("[^{},\"\\\\\\s]+") && !text.equalsIgnoreCase("NULL"));
        return bare ? text : '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    /** Plain from 0.0001 up to 10^digits, and as {@code 1.5e+20} beyond. */
    private static Utf8Builder appendFloating(Utf8Builder out, String java, int digits) {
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

    private static void appendTimestamp(Utf8Builder out, LocalDateTime value, byte[] zone) {
        appendTime(appendDate(out, value.toLocalDate()).append(' '), value.toLocalTime());
        era(out.append(zone), value.toLocalDate());
    }

    private static Utf8Builder appendDate(Utf8Builder out, LocalDate date) {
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

    private static void appendTime(Utf8Builder out, LocalTime time) {
        out.appendPadded(time.getHour(), 2)
                .append(':')
                .appendPadded(time.getMinute(), 2)
                .append(':')
                .appendPadded(time.getSecond(), 2);
        int nanos = time.get(ChronoField.NANO_OF_SECOND);
        if (nanos != 0) {
            out.append('.').appendPadded(nanos, 9);
            while (out.last() == '0') {
                out.setLength(out.length() - 1);
            }
        }
    }
}
