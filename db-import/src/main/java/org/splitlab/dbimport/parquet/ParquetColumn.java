package org.splitlab.dbimport.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.parquet.schema.LogicalTypeAnnotation.dateType;
import static org.apache.parquet.schema.LogicalTypeAnnotation.decimalType;
import static org.apache.parquet.schema.LogicalTypeAnnotation.intType;
import static org.apache.parquet.schema.LogicalTypeAnnotation.jsonType;
import static org.apache.parquet.schema.LogicalTypeAnnotation.stringType;
import static org.apache.parquet.schema.LogicalTypeAnnotation.timestampType;
import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.BINARY;
import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.BOOLEAN;
import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.DOUBLE;
import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY;
import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.FLOAT;
import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.INT32;
import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.INT64;
import static org.apache.parquet.schema.Types.optional;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.ColumnOrder;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeUnit;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.Types;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.csv.ValuePrinter;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.types.ValueParsers;
import org.splitlab.formats.jdbc.types.ValueType;

/** A column of a Parquet file: its type, and how a value is converted to it. */
final class ParquetColumn {
    /** The repetition and definition levels of a flat, optional column. */
    private static final int NOT_REPEATED = 0;

    private static final int PRESENT = 1;
    private static final int ABSENT = 0;

    private static final int INT32_DIGITS = 9;
    private static final int INT64_DIGITS = 18;
    private static final int SHOWN_LENGTH = 60;

    private final ParquetTypes.StoredType stored;
    private final PrimitiveType type;

    /** For a decimal: the first number with too many digits. */
    private final BigInteger limit;

    ParquetColumn(String name, ParquetTypes.StoredType stored) {
        this.stored = stored;
        limit = BigInteger.TEN.pow(stored.type() == ValueType.DECIMAL ? stored.precision() : 0);
        type = parquetType().named(name);
    }

    PrimitiveType type() {
        return type;
    }

    void write(@Nullable Object value, ColumnWriter out) throws InputException {
        if (value == null) {
            out.writeNull(NOT_REPEATED, ABSENT);
            return;
        }
        try {
            convertAndWrite(value, out);
        } catch (ArithmeticException | NumberFormatException | ClassCastException e) {
            throw new InputException(
                    "The column " + type.getName() + " holds "
                            + StringUtils.abbreviate(ValuePrinter.toText(value), SHOWN_LENGTH) + ", which Parquet's "
                            + Objects.requireNonNullElse(type.getLogicalTypeAnnotation(), type.getPrimitiveTypeName())
                            + " can't hold. Import to CSV, or CAST the column in a query ("
                            + DBConfiguration.INPUT_QUERY + ").",
                    e);
        }
    }

    /** Spark refuses a whole directory for a UUID or a time of day, so those are written as their text. */
    private Types.PrimitiveBuilder<PrimitiveType> parquetType() {
        return switch (stored.type()) {
            case BOOLEAN -> optional(BOOLEAN);
            // Hive 4 fails on a file with Parquet's newer default, the total order of IEEE 754.
            case FLOAT -> optional(FLOAT).columnOrder(ColumnOrder.typeDefined());
            case DOUBLE -> optional(DOUBLE).columnOrder(ColumnOrder.typeDefined());
            case INT32 -> optional(INT32);
            case INT64 -> optional(INT64);
            case UNSIGNED_INT64 -> optional(INT64).as(intType(64, false));
            case DECIMAL -> decimalStorage().as(decimalType(stored.scale(), stored.precision()));
            case DATE -> optional(INT32).as(dateType());
            case TIMESTAMP -> optional(INT64).as(timestampType(false, TimeUnit.MICROS));
            case INSTANT -> optional(INT64).as(timestampType(true, TimeUnit.MICROS));
            case BINARY -> optional(BINARY);
            case JSON -> optional(BINARY).as(jsonType());
            case TEXT, TIME, ARRAY, ANY -> optional(BINARY).as(stringType());
        };
    }

    private Types.PrimitiveBuilder<PrimitiveType> decimalStorage() {
        return stored.precision() > INT64_DIGITS
                ? optional(FIXED_LEN_BYTE_ARRAY).length(limit.bitLength() / Byte.SIZE + 1)
                : optional(stored.precision() > INT32_DIGITS ? INT64 : INT32);
    }

    /** Throws for a value that the type can't hold. */
    private void convertAndWrite(Object value, ColumnWriter out) {
        switch (type.getPrimitiveTypeName()) {
            case BOOLEAN -> out.write((Boolean) value, NOT_REPEATED, PRESENT);
            case FLOAT -> out.write(number(value).floatValue(), NOT_REPEATED, PRESENT);
            case DOUBLE -> out.write(number(value).doubleValue(), NOT_REPEATED, PRESENT);
            case INT32 -> out.write(Math.toIntExact(toLong(value)), NOT_REPEATED, PRESENT);
            case INT64 -> out.write(toLong(value), NOT_REPEATED, PRESENT);
            default -> out.write(toBinary(value), NOT_REPEATED, PRESENT);
        }
    }

    private long toLong(Object value) {
        return switch (stored.type()) {
            case DECIMAL -> exactDecimal(value).movePointRight(stored.scale()).longValueExact();
            case UNSIGNED_INT64 -> Long.parseUnsignedLong(value.toString());
            case DATE -> ((LocalDate) parsed(value, ValueType.DATE)).toEpochDay();
            case TIMESTAMP, INSTANT -> epochMicros(value);
            default -> value instanceof Long whole ? whole : exactDecimal(value).longValueExact();
        };
    }

    private Binary toBinary(Object value) {
        return switch (stored.type()) {
            case BINARY -> Binary.fromConstantByteArray((byte[]) value);
            case DECIMAL ->
                Binary.fromConstantByteArray(twosComplement(
                        exactDecimal(value).movePointRight(stored.scale()).toBigIntegerExact()));
            default ->
                value instanceof Text utf8
                        ? Binary.fromConstantByteArray(utf8.getBytes(), 0, utf8.getLength())
                        : Binary.fromConstantByteArray(
                                (value instanceof String text ? text : ValuePrinter.toText(value)).getBytes(UTF_8));
        };
    }

    private byte[] twosComplement(BigInteger unscaled) {
        if (unscaled.abs().compareTo(limit) >= 0) {
            throw new ArithmeticException("too many digits");
        }
        byte[] digits = unscaled.toByteArray();
        byte[] padded = new byte[type.getTypeLength()];
        Arrays.fill(padded, (byte) (unscaled.signum() < 0 ? -1 : 0));
        System.arraycopy(digits, 0, padded, padded.length - digits.length, digits.length);
        return padded;
    }

    private static Number number(Object value) {
        if (value instanceof Long whole && new BigDecimal(whole.doubleValue()).longValueExact() != whole) {
            throw new ArithmeticException("too many digits");
        }
        return value instanceof Number number ? number : Double.valueOf(value.toString());
    }

    private static BigDecimal exactDecimal(Object value) {
        return value instanceof BigDecimal decimal ? decimal : new BigDecimal(value.toString());
    }

    private static long epochMicros(Object value) {
        Instant instant = value instanceof OffsetDateTime zoned
                ? zoned.toInstant()
                : ((LocalDateTime) parsed(value, ValueType.TIMESTAMP)).toInstant(ZoneOffset.UTC);
        if (instant.getNano() % 1000 != 0) {
            throw new ArithmeticException("finer than a microsecond");
        }
        return Math.addExact(Math.multiplyExact(instant.getEpochSecond(), 1_000_000), instant.getNano() / 1000);
    }

    /** A dialect may leave a date as text that Parquet can still hold, as MariaDB's does for the year 0000. */
    private static Object parsed(Object value, ValueType type) {
        return value instanceof String text ? ValueParsers.dateTime(text, type) : value;
    }
}
