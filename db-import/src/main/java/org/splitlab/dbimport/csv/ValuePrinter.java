package org.splitlab.dbimport.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.HexFormat;
import java.util.List;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.jdbc.types.ValueType;

/** Appends values as PostgreSQL prints them. */
public final class ValuePrinter {
    private static final int REAL_DIGITS = 6;
    private static final int DOUBLE_DIGITS = 15;
    private static final byte[] NO_ZONE = {};
    private static final byte[] UTC = "+00".getBytes(UTF_8);

    private final Utf8Builder out;

    ValuePrinter(Utf8Builder out) {
        this.out = out;
    }

    public static String toText(Object value) {
        Utf8Builder text = new Utf8Builder();
        new ValuePrinter(text).print(value);
        return text.toString();
    }

    /** Takes any of the classes that {@link ValueType} names. */
    void print(Object value) {
        if (value instanceof String text) {
            out.append(text);
        } else if (value instanceof Long number) {
            out.append(number.longValue());
        } else if (value instanceof Text utf8) {
            out.append(utf8.getBytes(), utf8.getLength());
        } else if (value instanceof BigDecimal number) {
            out.append(number.toPlainString());
        } else if (value instanceof Double || value instanceof Float) {
            appendFloating(value.toString(), value instanceof Float ? REAL_DIGITS : DOUBLE_DIGITS);
        } else if (value instanceof LocalDateTime timestamp) {
            appendTimestamp(timestamp, NO_ZONE);
        } else if (value instanceof OffsetDateTime instant) {
            appendTimestamp(instant.withOffsetSameInstant(ZoneOffset.UTC).toLocalDateTime(), UTC);
        } else if (value instanceof LocalDate date) {
            appendDate(date);
            appendEra(date);
        } else if (value instanceof LocalTime time) {
            appendTime(time);
        } else if (value instanceof byte[] bytes) {
            out.append("\\x").append(HexFormat.of().formatHex(bytes));
        } else if (value instanceof List<?> array) {
            out.append(array.stream().map(ValuePrinter::element).collect(joining(",", "{", "}")));
        } else {
            out.append(value.toString());
        }
    }

    /** As in {@code {1,NULL,"a b",t}}. */
    private static String element(@Nullable Object value) {
        if (value == null) {
            return "NULL";
        }
        String text = value instanceof Boolean truth ? (truth ? "t" : "f") : toText(value);
        boolean bare = value instanceof List || (text.matches("[^{},\"\\\\\\s]+") && !text.equalsIgnoreCase("NULL"));
        return bare ? text : '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    /** Plain from 0.0001 up to 10^digits, and as {@code 1.5e+20} beyond. */
    private Utf8Builder appendFloating(String java, int digits) {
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

    private void appendTimestamp(LocalDateTime value, byte[] zone) {
        appendDate(value.toLocalDate());
        out.append(' ');
        appendTime(value.toLocalTime());
        out.append(zone);
        appendEra(value.toLocalDate());
    }

    private void appendDate(LocalDate date) {
        int year = date.getYear() > 0 ? date.getYear() : 1 - date.getYear();
        (year < 1000 ? out.appendPadded(year, 4) : out.append(year))
                .append('-')
                .appendPadded(date.getMonthValue(), 2)
                .append('-')
                .appendPadded(date.getDayOfMonth(), 2);
    }

    private void appendEra(LocalDate date) {
        if (date.getYear() <= 0) {
            out.append(" BC");
        }
    }

    private void appendTime(LocalTime time) {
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
