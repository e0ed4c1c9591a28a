package org.splitlab.formats.jdbc.types;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;

/** For values that a database hands over as text. Text that the Java class can't hold is returned as it is. */
public final class ValueParsers {
    private static final int NANO_DIGITS = 9;

    private ValueParsers() {}

    /** A decimal, which may also be NaN or infinite. */
    public static Object decimal(String text) {
        return text.equals("NaN") || text.endsWith("Infinity") ? text : new BigDecimal(text);
    }

    /**
     * A DATE, TIMESTAMP or INSTANT of the form {@code 2024-03-31[ 02:30:00[.25][+00]][ BC]}. A {@code DateTimeFormatter}
     * would take longer than all the rest of a row.
     */
    public static Object dateTime(String text, ValueType type) {
        int month = text.indexOf('-') + 1;
        try {
            int year = Integer.parseInt(text, 0, month - 1, 10);
            LocalDate date = LocalDate.of(
                    text.endsWith(" BC") ? 1 - year : year, twoDigits(text, month), twoDigits(text, month + 3));
            if (type == ValueType.DATE) {
                return date;
            }
            int hour = month + "03-31 ".length();
            LocalDateTime time = date.atTime(
                    twoDigits(text, hour), twoDigits(text, hour + 3), twoDigits(text, hour + 6), nanos(text));
            return type == ValueType.INSTANT ? time.atOffset(ZoneOffset.UTC) : time;
        } catch (NumberFormatException | IndexOutOfBoundsException | DateTimeException notADate) {
            return text;
        }
    }

    private static int twoDigits(String text, int start) {
        return Integer.parseInt(text, start, start + 2, 10);
    }

    private static int nanos(String text) {
        int at = text.indexOf('.') + 1;
        int nanos = 0;
        for (int digits = 0; at > 0 && digits < NANO_DIGITS; digits++) {
            boolean more = at < text.length() && Character.isDigit(text.charAt(at));
            nanos = 10 * nanos + (more ? text.charAt(at++) - '0' : 0);
        }
        return nanos;
    }
}
