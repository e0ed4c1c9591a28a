package org.splitlab.formats.jdbc.dialects;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyOut;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.formats.jdbc.types.ColumnMapping;
import org.splitlab.formats.jdbc.types.RowCursor;
import org.splitlab.formats.jdbc.types.ValueParsers;
import org.splitlab.formats.jdbc.types.ValueType;

/**
 * Reads through {@code COPY}, which sends one row a message however large it is. This is a class of its own, so that no
 * other needs the driver on its class path.
 */
final class PostgresCopy {
    /** The binary format counts days and microseconds from here. */
    private static final LocalDate EPOCH = LocalDate.of(2000, 1, 1);

    private static final long MICROS_PER_DAY = 86_400_000_000L;

    /** A signature, flags and an empty extension, which come before the first row. */
    private static final int HEADER_BYTES = 19;

    /** The types whose binary form is their text. */
    private static final Set<String> PLAIN_TEXT = Set.of("text", "varchar", "bpchar");

    private final CopyOut copy;
    private final ValueType[] types;
    private int headerBytes = HEADER_BYTES;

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
            case INT64 -> alias + "::int8";
            case INT32 -> alias + "::int4";
            case DECIMAL -> alias + "::text";
            case FLOAT, DOUBLE, BINARY, DATE, TIME, TIMESTAMP, INSTANT -> alias;
            // Unlike a cast to text, concat gives just what the server prints for a value, such as an inet.
            default ->
                PLAIN_TEXT.contains(column.column().typeName())
                        ? alias
                        : "CASE WHEN num_nulls(" + alias + ") = 0 THEN concat(" + alias + ") END";
        };
    }

    private @Nullable Object @Nullable [] nextRow() throws SQLException {
        for (byte[] message; (message = copy.readFromCopy()) != null; ) {
            ByteBuffer row = ByteBuffer.wrap(message).position(headerBytes);
            headerBytes = 0;
            // A row begins with its number of fields, and the trailer with -1.
            if (row.hasRemaining() && row.getShort() >= 0) {
                @Nullable Object[] values = new Object[types.length];
                for (int i = 0; i < values.length; i++) {
                    int length = row.getInt();
                    if (length >= 0) {
                        values[i] = decode(types[i], message, row, length);
                        row.position(row.position() + length);
                    }
                }
                return values;
            }
        }
        return null;
    }

    private static Object decode(ValueType type, byte[] message, ByteBuffer row, int length) {
        int at = row.position();
        return switch (type) {
            case BOOLEAN -> row.get(at) != 0;
            case INT32 -> (long) row.getInt(at);
            case INT64 -> row.getLong(at);
            case FLOAT -> row.getFloat(at);
            case DOUBLE -> row.getDouble(at);
            case BINARY -> Arrays.copyOfRange(message, at, at + length);
            case DECIMAL -> ValueParsers.decimal(new String(message, at, length, UTF_8));
            case DATE -> date(row.getInt(at));
            case TIME -> row.getLong(at) == MICROS_PER_DAY ? "24:00:00" : time(row.getLong(at));
            case TIMESTAMP, INSTANT -> timestamp(row.getLong(at), type);
            default -> new String(message, at, length, UTF_8);
        };
    }

    private static Object date(int days) {
        return days == Integer.MAX_VALUE || days == Integer.MIN_VALUE ? infinity(days) : EPOCH.plusDays(days);
    }

    private static LocalTime time(long micros) {
        return LocalTime.ofNanoOfDay(Math.floorMod(micros, MICROS_PER_DAY) * 1000);
    }

    private static Object timestamp(long micros, ValueType type) {
        if (micros == Long.MAX_VALUE || micros == Long.MIN_VALUE) {
            return infinity(micros);
        }
        LocalDateTime time =
                EPOCH.plusDays(Math.floorDiv(micros, MICROS_PER_DAY)).atTime(time(micros));
        return type == ValueType.INSTANT ? time.atOffset(ZoneOffset.UTC) : time;
    }

    private static String infinity(long sign) {
        return sign < 0 ? "-infinity" : "infinity";
    }
}
