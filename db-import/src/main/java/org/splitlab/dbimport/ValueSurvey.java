package org.splitlab.dbimport;

import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.Types;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.EnumSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.splitlab.formats.jdbc.types.Column;
import org.splitlab.formats.jdbc.types.ColumnMapping;
import org.splitlab.formats.jdbc.types.ValueSink;
import org.splitlab.formats.jdbc.types.ValueType;

/** Takes a column's values, and finds the Parquet type that holds them all with nothing lost. */
final class ValueSurvey implements ValueSink {
    /** The scale of a decimal that declares none, as long as its values allow it. */
    private static final int USUAL_SCALE = 18;

    /** Up to here, every integer is also a double. */
    private static final long EXACT_IN_DOUBLE = 1L << 53;

    private static final Pattern NANOSECONDS = Pattern.compile("\\.\\d{7}");

    private final ColumnMapping mapping;
    private final Set<ValueType> seen = EnumSet.noneOf(ValueType.class);
    private boolean exactInDouble = true;
    private boolean finerThanMicroseconds;
    private int integerDigits;
    private int fractionDigits;

    ValueSurvey(ColumnMapping mapping) {
        this.mapping = mapping;
    }

    ColumnMapping mapping() {
        return mapping;
    }

    /** {@link ValueType#ANY} if only their text holds them all. */
    ParquetTypes.Stored narrowestType() {
        if (mapping.type() == ValueType.DECIMAL) {
            return decimalType();
        }
        if (mapping.type() != ValueType.ANY) {
            return new ParquetTypes.Stored(finerThanMicroseconds ? ValueType.ANY : mapping.type());
        }
        if (seen.equals(EnumSet.of(ValueType.INT64, ValueType.DOUBLE)) && exactInDouble) {
            return new ParquetTypes.Stored(ValueType.DOUBLE);
        }
        return new ParquetTypes.Stored(
                seen.isEmpty()
                        ? declaredType()
                        : seen.size() == 1 ? seen.iterator().next() : ValueType.ANY);
    }

    private ParquetTypes.Stored decimalType() {
        Column column = mapping.column();
        int room = ParquetTypes.MAX_PRECISION - integerDigits;
        if (fractionDigits > room || seen.contains(ValueType.TEXT) || seen.contains(ValueType.DOUBLE)) {
            return new ParquetTypes.Stored(ValueType.ANY);
        }
        int wanted = ParquetTypes.hasDeclaredDigits(column) ? Math.min(column.scale(), USUAL_SCALE) : USUAL_SCALE;
        return new ParquetTypes.Stored(
                ValueType.DECIMAL, ParquetTypes.MAX_PRECISION, Math.max(fractionDigits, Math.min(wanted, room)));
    }

    /** For a column with no values. */
    private ValueType declaredType() {
        Column column = mapping.column();
        return switch (column.type()) {
            case Types.REAL, Types.FLOAT, Types.DOUBLE, Types.DECIMAL -> ValueType.DOUBLE;
            case Types.BOOLEAN -> ValueType.INT64;
            default -> column.isInteger() ? ValueType.INT64 : column.isBinary() ? ValueType.BINARY : ValueType.TEXT;
        };
    }

    @Override
    public void integer(long value) {
        seen.add(ValueType.INT64);
        exactInDouble &= value >= -EXACT_IN_DOUBLE && value <= EXACT_IN_DOUBLE;
        countDigits(BigDecimal.valueOf(value));
    }

    @Override
    public void decimal(BigDecimal value) {
        seen.add(ValueType.ANY);
        countDigits(value);
    }

    private void countDigits(BigDecimal value) {
        integerDigits = Math.max(integerDigits, value.precision() - value.scale());
        fractionDigits = Math.max(fractionDigits, value.scale());
    }

    @Override
    public void real(float value) {
        seen.add(ValueType.DOUBLE);
    }

    @Override
    public void doublePrecision(double value) {
        seen.add(ValueType.DOUBLE);
    }

    @Override
    public void binary(byte[] value) {
        seen.add(ValueType.BINARY);
    }

    @Override
    public void bool(boolean value) {
        seen.add(ValueType.TEXT);
    }

    @Override
    public void text(String value) {
        seen.add(ValueType.TEXT);
        finerThanMicroseconds |=
                mapping.type() != ValueType.ANY && NANOSECONDS.matcher(value).find();
    }

    @Override
    public void date(LocalDate value) {
        seen.add(ValueType.TEXT);
    }

    @Override
    public void time(LocalTime value) {
        seen.add(ValueType.TEXT);
    }

    @Override
    public void timestamp(LocalDateTime value) {
        seen.add(ValueType.TEXT);
        finerThanMicroseconds |= !value.truncatedTo(ChronoUnit.MICROS).equals(value);
    }

    @Override
    public void instant(OffsetDateTime value) {
        timestamp(value.toLocalDateTime());
    }

    @Override
    public void array(ResultSet elements, ColumnMapping element) {
        seen.add(ValueType.TEXT);
    }
}
