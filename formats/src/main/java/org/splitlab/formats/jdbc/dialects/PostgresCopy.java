package org.splitlab.formats.jdbc.dialects;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyOut;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.formats.jdbc.types.ColumnMapping;
import org.splitlab.formats.jdbc.types.RowCursor;
import org.splitlab.formats.jdbc.types.ValueType;

/**
 * Reads through {@code COPY}, which sends one row a message however large it is. This is a class of its own, so that no
 * other needs the driver on its class path.
 */
final class PostgresCopy {
    /** The binary format counts days and microseconds from here. */
    private static final long EPOCH_DAY = LocalDate.of(2000, 1, 1).toEpochDay();

    private static final long MICROS_PER_DAY = 86_400_000_000L;

    /** A signature, flags and an empty extension, which come before the first row. */
    private static final int HEADER_BYTES = 19;

    /** The types whose binary form is their text. */
    private static final Set<String> PLAIN_TEXT = Set.of("text", "varchar", "bpchar");

    private final CopyOut copy;
    private final ValueType[] types;
    private byte[] message = {};
    private int position;

    private PostgresCopy(CopyOut copy, ValueType[] types) {
        this.copy = copy;
        this.types = types;
    }

    static RowCursor<byte[]> csv(Session session, Sql query, char delimiter, String nullText) throws SQLException {
        PGConnection postgres = session.connection().unwrap(PGConnection.class);
        String format = "csv, DELIMITER '" + postgres.escapeLiteral(String.valueOf(delimiter)) + "', NULL '"
                + postgres.escapeLiteral(nullText) + "'";
        return start(session, query, format)::readFromCopy;
    }

    static RowCursor<@Nullable Object[]> values(Session session, Sql query, List<ColumnMapping> columns)
            throws SQLException {
        List<String> aliases = new ArrayList<>();
        List<String> casts = new ArrayList<>();
        for (ColumnMapping column : columns) {
            String alias = "c" + aliases.size();
            aliases.add(alias);
            casts.add(cast(alias, column));
        }
        Sql cast = Sql.of("SELECT " + String.join(", ", casts) + " FROM ")
                .plus(query.inParentheses())
                .plus(" q(" + String.join(", ", aliases) + ")");
        ValueType[] types = columns.stream().map(ColumnMapping::type).toArray(ValueType[]::new);
        return new PostgresCopy(start(session, cast, "binary"), types)::nextRow;
    }

    private static CopyOut start(Session session, Sql query, String format) throws SQLException {
        session.beginBulkRead();
        String text = session.dialect().prepareQuery(session, query).text(index -> "?");
        return session.connection()
                .unwrap(PGConnection.class)
                .getCopyAPI()
                .copyOut("COPY (" + text + ") TO STDOUT (FORMAT " + format + ")");
    }

    /** Each type has a binary form of its own, so the server converts a column to one that {@link #decode} knows. */
    private static String cast(String alias, ColumnMapping column) {
        return switch (column.type()) {
            case BOOLEAN -> alias + "::bool";
            // An oid has four bytes and no sign.
            case INT64 -> alias + "::int8";
            case INT32, DECIMAL, FLOAT, DOUBLE, BINARY, DATE, TIME, TIMESTAMP, INSTANT -> alias;
            // Unlike a cast to text, concat gives just what the server prints for a value, such as an inet.
            default ->
                PLAIN_TEXT.contains(column.column().typeName())
                        ? alias
                        : "CASE WHEN num_nulls(" + alias + ") = 0 THEN concat(" + alias + ") END";
        };
    }

    private @Nullable Object @Nullable [] nextRow() throws SQLException {
        for (byte[] next; (next = copy.readFromCopy()) != null; ) {
            position = message.length == 0 ? HEADER_BYTES : 0;
            message = next;
            // A row begins with its number of fields, and the trailer with -1.
            if (position < message.length && readInteger(Short.BYTES) >= 0) {
                @Nullable Object[] values = new Object[types.length];
                for (int i = 0; i < values.length; i++) {
                    int length = (int) readInteger(Integer.BYTES);
                    int end = position + Math.max(0, length);
                    values[i] = length < 0 ? null : decode(types[i], length);
                    position = end;
                }
                return values;
            }
        }
        return null;
    }

    private Object decode(ValueType type, int length) {
        return switch (type) {
            case BOOLEAN -> readInteger(length) != 0;
            case INT32, INT64 -> readInteger(length);
            case FLOAT -> Float.intBitsToFloat((int) readInteger(length));
            case DOUBLE -> Double.longBitsToDouble(readInteger(length));
            case DECIMAL -> readNumeric();
            case DATE -> date(readInteger(length));
            case TIME -> timeOrMidnight(readInteger(length));
            case TIMESTAMP, INSTANT -> timestamp(readInteger(length), type);
            case BINARY -> Arrays.copyOfRange(message, position, position + length);
            default -> readText(length);
        };
    }

    private Text readText(int length) {
        Text text = new Text();
        text.set(message, position, length);
        return text;
    }

    /** Signed and big-endian. */
    private long readInteger(int bytes) {
        int start = position;
        long value = message[start];
        for (int i = 1; i < bytes; i++) {
            value = value << Byte.SIZE | (message[start + i] & 0xff);
        }
        position = start + bytes;
        return value;
    }

    private Object readNumeric() {
        int digits = (char) readInteger(Short.BYTES);
        int weight = (int) readInteger(Short.BYTES);
        int sign = (char) readInteger(Short.BYTES);
        int scale = (int) readInteger(Short.BYTES);
        BigDecimal value = readDigits(digits, weight).setScale(scale, RoundingMode.DOWN);
        return switch (sign) {
            case 0x0000 -> value;
            case 0x4000 -> value.negate();
            case 0xD000 -> "Infinity";
            case 0xF000 -> "-Infinity";
            default -> "NaN";
        };
    }

    /** Digits in base 10,000, of which the first counts 10,000 to the power of {@code weight}. Four fit a long. */
    private BigDecimal readDigits(int count, int weight) {
        if (count > 4) {
            int half = count / 2;
            return readDigits(half, weight).add(readDigits(count - half, weight - half));
        }
        long value = 0;
        for (int i = 0; i < count; i++) {
            value = 10_000 * value + readInteger(Short.BYTES);
        }
        return BigDecimal.valueOf(value, 4 * (count - 1 - weight));
    }

    private static Object date(long days) {
        return days == Integer.MAX_VALUE || days == Integer.MIN_VALUE
                ? infinity(days)
                : LocalDate.ofEpochDay(EPOCH_DAY + days);
    }

    private static Object timeOrMidnight(long micros) {
        return micros == MICROS_PER_DAY ? "24:00:00" : time(micros);
    }

    private static LocalTime time(long micros) {
        return LocalTime.ofNanoOfDay(Math.floorMod(micros, MICROS_PER_DAY) * 1000);
    }

    private static Object timestamp(long micros, ValueType type) {
        if (micros == Long.MAX_VALUE || micros == Long.MIN_VALUE) {
            return infinity(micros);
        }
        LocalDateTime time = LocalDate.ofEpochDay(EPOCH_DAY + Math.floorDiv(micros, MICROS_PER_DAY))
                .atTime(time(micros));
        return type == ValueType.INSTANT ? time.atOffset(ZoneOffset.UTC) : time;
    }

    private static String infinity(long sign) {
        return sign < 0 ? "-infinity" : "infinity";
    }
}
