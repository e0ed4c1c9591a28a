package org.splitlab.dbimport.incremental;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.SQLException;
import java.sql.Types;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.incremental.Position.Value;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.formats.jdbc.types.Column;
import org.splitlab.formats.jdbc.types.ValueType;

/** Reads the value that a user gave for the first run. MariaDB and SQLite would compare with any text, and pick wrong rows. */
final class StartValue {
    private static final String NUMBER = "-?\\d+(\\.\\d+)?([eE][-+]?\\d+)?";

    private static final DateTimeFormatter TIME = new DateTimeFormatterBuilder()
            .append(DateTimeFormatter.ISO_LOCAL_DATE)
            .optionalStart()
            .appendLiteral(' ')
            .append(DateTimeFormatter.ISO_LOCAL_TIME)
            .appendPattern("[XXX][X]")
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    private StartValue() {}

    static Value parse(String typed, IncrementSource source) throws SQLException, InputException {
        String text = typed.strip();
        Column column = source.check().column();
        ValueType type = source.mappings(List.of(column)).get(0).type();
        int jdbcType = source.session().dialect().boundType(column);
        try {
            return switch (type) {
                case INT32, INT64, UNSIGNED_INT64 -> new Value(wholeNumber(text, jdbcType), jdbcType);
                case DECIMAL, FLOAT, DOUBLE -> new Value(new BigDecimal(text).toString(), jdbcType);
                case DATE, TIMESTAMP, INSTANT -> new Value(inUtc(text, type), jdbcType);
                case ANY -> likeTheValues(text, source.check().highest(Sql.EMPTY));
                default -> new Value(typed, jdbcType);
            };
        } catch (IllegalArgumentException | DateTimeException e) {
            Value example = source.check().highest(Sql.EMPTY);
            throw new InputException(
                    IncrementSpec.LAST_VALUE + " is '" + typed + "', which is no value of the column " + column.name()
                            + " (" + column.typeName() + ")."
                            + (example == null ? "" : " Its highest is written '" + example.text() + "'."),
                    e);
        }
    }

    /** We take a time with no offset for UTC, and Sqoop for local time. It is refused where that picks other rows. */
    static void checkZone(String typed, IncrementSource source) throws SQLException, InputException {
        CheckColumn check = source.check();
        if (source.mappings(List.of(check.column())).get(0).type() != ValueType.INSTANT) {
            return;
        }
        TemporalAccessor parsed = TIME.parse(typed.strip().replace('T', ' '));
        OffsetDateTime local = dateTime(parsed).atZone(ZoneId.systemDefault()).toOffsetDateTime();
        if (parsed.query(TemporalQueries.offset()) != null || local.getOffset().equals(ZoneOffset.UTC)) {
            return;
        }
        String operator = source.isAppend() ? ">" : ">=";
        Sql ifUtc = check.compare(operator, parse(typed, source));
        Sql ifLocal = check.compare(operator, parse(local.toString(), source));
        if (source.count(Sql.of("(").plus(ifUtc).plus(") <> (").plus(ifLocal).plus(")")) > 0) {
            throw new InputException(
                    IncrementSpec.LAST_VALUE + " has no offset, and picks other rows in UTC than in this"
                            + " machine's zone, in which Sqoop prints it. Write '" + local + "' or '"
                            + local.withOffsetSameLocal(ZoneOffset.UTC) + "'.");
        }
    }

    private static LocalDateTime dateTime(TemporalAccessor parsed) {
        return LocalDate.from(parsed)
                .atTime(Objects.requireNonNullElse(parsed.query(TemporalQueries.localTime()), LocalTime.MIDNIGHT));
    }

    private static String wholeNumber(String text, int jdbcType) {
        return jdbcType == Types.BIGINT ? Long.toString(Long.parseLong(text)) : new BigInteger(text).toString();
    }

    /** Sessions run in UTC. */
    private static String inUtc(String text, ValueType type) {
        TemporalAccessor parsed = TIME.parse(text.replace('T', ' '));
        ZoneOffset offset = Objects.requireNonNullElse(parsed.query(TemporalQueries.offset()), ZoneOffset.UTC);
        if (type != ValueType.INSTANT && !offset.equals(ZoneOffset.UTC)) {
            throw new DateTimeException("The column has no time zone");
        }
        LocalDateTime utc = dateTime(parsed).minusSeconds(offset.getTotalSeconds());
        return type == ValueType.DATE
                ? utc.toLocalDate().toString()
                : DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(utc).replace('T', ' ');
    }

    /** In SQLite any text is greater than any number, and a time is compared letter by letter. */
    private static Value likeTheValues(String text, @Nullable Value highest) {
        if (highest == null ? text.matches(NUMBER) : highest.jdbcType() != Types.VARCHAR) {
            return text.matches("-?\\d{1,18}")
                    ? new Value(text, Types.BIGINT)
                    : new Value(new BigDecimal(text).toString(), Types.DOUBLE);
        }
        if (highest != null && highest.text().matches("\\d{4}-\\d\\d-\\d\\d.*")) {
            inUtc(text, ValueType.INSTANT);
            // Sqoop prints a time with ".0", which would sort after the same time without it.
            String plain = text.replaceFirst("\\.0$", "");
            return new Value(
                    highest.text().contains("T") ? plain.replace(' ', 'T') : plain.replace('T', ' '), Types.VARCHAR);
        }
        return new Value(text, Types.VARCHAR);
    }
}
