package org.splitlab.dbimport.ddl;

import java.math.BigDecimal;
import java.sql.Types;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.splitlab.dbimport.csv.ValuePrinter;
import org.splitlab.dbimport.parquet.DecimalDigits;
import org.splitlab.formats.jdbc.types.Column;
import org.splitlab.formats.jdbc.types.ColumnMapping;
import org.splitlab.formats.jdbc.types.ValueType;

/**
 * Takes a column's fields, and finds a type as which Hive and Spark parse each of them exactly. They would take
 * {@code infinity} or {@code 0000-00-00} for NULL, and ignore a date's {@code BC}.
 */
final class TextColumn {
    private static final int DATE_LENGTH = "2024-01-01".length();
    private static final int MICROSECOND_LENGTH = "2024-01-01 00:00:00.000001".length();
    private static final String UTC = "+00";

    private final ColumnMapping mapping;
    private final DecimalDigits digits = new DecimalDigits();

    /** Those that have held every field so far, the best first. */
    private final List<ValueType> candidates;

    private boolean hasValues;

    TextColumn(ColumnMapping mapping) {
        this.mapping = mapping;
        candidates = new ArrayList<>(candidates(mapping));
    }

    /** Empty where the column's type needs no check. */
    static List<ValueType> candidates(ColumnMapping mapping) {
        return switch (mapping.type()) {
            case DECIMAL, DATE, TIMESTAMP, INSTANT -> List.of(mapping.type());
            case ANY ->
                switch (mapping.column().type()) {
                    case Types.REAL, Types.FLOAT, Types.DOUBLE, Types.DECIMAL ->
                        List.of(ValueType.DOUBLE, ValueType.INT64);
                    case Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT, Types.BOOLEAN, Types.NUMERIC ->
                        List.of(ValueType.INT64, ValueType.DOUBLE);
                    default -> List.of();
                };
            default -> List.of();
        };
    }

    void add(String field) {
        hasValues = true;
        for (int i = candidates.size() - 1; i >= 0; i--) {
            if (!holds(candidates.get(i), field)) {
                candidates.remove(i);
            }
        }
    }

    /** Adds the same column of another file. */
    void add(TextColumn other) {
        candidates.retainAll(other.candidates);
        digits.add(other.digits);
        hasValues |= other.hasValues;
    }

    /** {@link ValueType#ANY} if only their text holds all values. */
    ColumnMapping asStored() {
        Column column = mapping.column();
        if (candidates(mapping).isEmpty()) {
            return mapping;
        }
        // SQLite's driver calls an expression NUMERIC, whatever it gives.
        if (mapping.type() == ValueType.ANY && column.type() == Types.NUMERIC && (!hasValues || candidates.isEmpty())) {
            return new ColumnMapping(column, ValueType.TEXT);
        }
        ValueType type = candidates.isEmpty() ? ValueType.ANY : candidates.get(0);
        if (type != ValueType.DECIMAL || digits.fitDeclared(column)) {
            return new ColumnMapping(column, type);
        }
        OptionalInt scale = digits.widestScale(column);
        return scale.isEmpty()
                ? new ColumnMapping(column, ValueType.ANY)
                : new ColumnMapping(column.withDigits(DecimalDigits.MAX_PRECISION, scale.getAsInt()), type);
    }

    private boolean holds(ValueType type, String field) {
        try {
            return switch (type) {
                case INT64 -> Long.valueOf(field).toString().equals(field);
                case DOUBLE -> ValuePrinter.toText(Double.valueOf(field)).equals(field);
                case DATE -> isOrdinaryTime(field, DATE_LENGTH);
                case TIMESTAMP -> isOrdinaryTime(field, MICROSECOND_LENGTH);
                case INSTANT -> isOrdinaryTime(field, MICROSECOND_LENGTH + UTC.length());
                default -> {
                    BigDecimal value = new BigDecimal(field);
                    // A zero has a digit that NUMERIC(2, 2) needs no room for.
                    if (value.signum() != 0) {
                        digits.add(value);
                    }
                    yield true;
                }
            };
        } catch (NumberFormatException | DateTimeException notOfThatType) {
            return false;
        }
    }

    /** On a day of the years 1 to 9999. */
    private static boolean isOrdinaryTime(String field, int longest) {
        return field.length() >= DATE_LENGTH
                && field.length() <= longest
                && field.charAt(4) == '-'
                && !field.endsWith("BC")
                && LocalDate.of(number(field, 0, 4), number(field, 5, 7), number(field, 8, 10))
                                .getYear()
                        > 0;
    }

    private static int number(String field, int start, int end) {
        return Integer.parseInt(field, start, end, 10);
    }
}
