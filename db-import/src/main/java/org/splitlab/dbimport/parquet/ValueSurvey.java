package org.splitlab.dbimport.parquet;

import java.math.BigDecimal;
import java.sql.Types;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.util.EnumSet;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.parquet.ParquetTypes.StoredType;
import org.splitlab.formats.jdbc.types.Column;
import org.splitlab.formats.jdbc.types.ColumnMapping;
import org.splitlab.formats.jdbc.types.ValueType;

/** Takes a column's values, and finds the Parquet type that holds them all with nothing lost. */
final class ValueSurvey {
    /** Up to here, every integer is also a double. */
    private static final long EXACT_IN_DOUBLE = 1L << 53;

    private final ColumnMapping mapping;
    private final Set<ValueType> seen = EnumSet.noneOf(ValueType.class);
    private final DecimalDigits digits = new DecimalDigits();
    private boolean exactInDouble = true;
    private boolean finerThanMicroseconds;

    ValueSurvey(ColumnMapping mapping) {
        this.mapping = mapping;
    }

    ColumnMapping mapping() {
        return mapping;
    }

    /** {@link ValueType#ANY} if only their text holds them all. */
    StoredType narrowestType() {
        if (mapping.type() == ValueType.DECIMAL) {
            return decimalType();
        }
        if (mapping.type() != ValueType.ANY) {
            return new StoredType(finerThanMicroseconds ? ValueType.ANY : mapping.type());
        }
        if (seen.equals(EnumSet.of(ValueType.INT64, ValueType.DOUBLE)) && exactInDouble) {
            return new StoredType(ValueType.DOUBLE);
        }
        return new StoredType(
                seen.isEmpty()
                        ? declaredType()
                        : seen.size() == 1 ? seen.iterator().next() : ValueType.ANY);
    }

    /** Also holds the values that the column's declaration leads one to expect. */
    StoredType lastingType() {
        StoredType narrowest = narrowestType();
        return switch (narrowest.type()) {
            case TIMESTAMP, INSTANT -> new StoredType(ValueType.ANY);
            case INT64 ->
                declaredType() == ValueType.DOUBLE && exactInDouble ? new StoredType(ValueType.DOUBLE) : narrowest;
            default -> narrowest;
        };
    }

    private StoredType decimalType() {
        OptionalInt scale = digits.widestScale(mapping.column());
        return scale.isEmpty() || seen.contains(ValueType.TEXT) || seen.contains(ValueType.DOUBLE)
                ? new StoredType(ValueType.ANY)
                : new StoredType(ValueType.DECIMAL, DecimalDigits.MAX_PRECISION, scale.getAsInt());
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

    void add(@Nullable Object value) {
        if (value instanceof Long number) {
            seen.add(ValueType.INT64);
            exactInDouble &= number >= -EXACT_IN_DOUBLE && number <= EXACT_IN_DOUBLE;
            digits.add(BigDecimal.valueOf(number));
        } else if (value instanceof BigDecimal number) {
            seen.add(ValueType.ANY);
            digits.add(number);
        } else if (value instanceof Double || value instanceof Float) {
            seen.add(ValueType.DOUBLE);
        } else if (value != null) {
            seen.add(value instanceof byte[] ? ValueType.BINARY : ValueType.TEXT);
            finerThanMicroseconds |= value instanceof Temporal time && time.get(ChronoField.NANO_OF_SECOND) % 1000 != 0;
        }
    }
}
