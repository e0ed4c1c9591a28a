package org.splitlab.dbimport;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import org.apache.parquet.io.api.Binary;

/** A cursor over the fields of a batch in CSV of the default style, which reads their values with no copy. */
final class Field {
    private static final long SECONDS_PER_DAY = 86_400;

    private final byte[] bytes;
    private int start;
    private int end;
    private int next;

    /** How far a date or time has been read. */
    private int position;

    Field(RowBatch batch) {
        bytes = batch.lines().array();
    }

    /** Moves to the next field, and returns false if it is NULL. Quotes are taken out in place. */
    boolean advance() {

        int at = next;
        start = at;
        position = at;
        if (bytes[at] != '"') {
            while (bytes[at] != ',' && bytes[at] != '\n') {
                at++;
            }
            end = at;
            next = at + 1;
            return end > start;
        }
        end = start;
        for (at++; bytes[at] != '"' || bytes[++at] == '"'; at++) {
            bytes[end++] = bytes[at];
        }
        next = at + 1;
        return true;
    }

    /** Valid until the batch is refilled. */
    Binary binary() {
        return Binary.fromReusedByteArray(bytes, start, end - start);
    }

    boolean isTrue() {
        return bytes[start] == 't';
    }

    /** The digits of a number with this many of them after its point, as a whole number. */
    long unscaled(int scale) {
        boolean negative = bytes[start] == '-';
        long negated = 0;
        int fraction = 0;
        for (int at = negative ? start + 1 : start; at < end; at++) {
            if (bytes[at] == '.') {
                fraction = end - at - 1;
            } else {
                negated = Math.subtractExact(Math.multiplyExact(negated, 10), digit(at));
            }
        }
        if (fraction != scale) {
            return new BigDecimal(toString()).movePointRight(scale).longValueExact();
        }
        return negative ? negated : Math.negateExact(negated);
    }

    /** Reads a date, as days since 1970. */
    long epochDay() {
        int year = number();
        boolean beforeChrist = bytes[end - 1] == 'C';
        return LocalDate.of(beforeChrist ? 1 - year : year, number(), number()).toEpochDay();
    }

    /** Reads a time of day, in units since midnight. */
    private long timeOfDay(long unitsPerSecond) {
        long seconds = number() * 3600L + number() * 60L + number();
        if (seconds >= SECONDS_PER_DAY) {
            throw new DateTimeException("not a time of day");
        }
        long units = seconds * unitsPerSecond;
        if (position < end && bytes[position - 1] == '.') {
            for (long unit = unitsPerSecond / 10; position < end && bytes[position] >= '0'; unit /= 10) {
                if (unit == 0) {
                    throw new DateTimeException("too fine");
                }
                units += digit(position++) * unit;
            }
        }
        return units;
    }

    /** Reads a timestamp without a zone or in UTC, as units since 1970. */
    long sinceEpoch(long unitsPerSecond) {
        return Math.addExact(
                Math.multiplyExact(epochDay(), SECONDS_PER_DAY * unitsPerSecond), timeOfDay(unitsPerSecond));
    }

    /** Reads digits, and skips the sign after them. */
    private int number() {
        int value = digit(position++);
        while (position < end && bytes[position] >= '0' && bytes[position] <= '9') {
            value = 10 * value + bytes[position++] - '0';
        }
        position++;
        return value;
    }

    private int digit(int at) {
        int digit = bytes[at] - '0';
        if (digit < 0 || digit > 9) {
            throw new NumberFormatException();
        }
        return digit;
    }

    @Override
    public String toString() {
        return new String(bytes, start, end - start, UTF_8);
    }
}
