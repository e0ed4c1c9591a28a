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

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.LogicalTypeAnnotation;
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

    private final PrimitiveType type;
    private final BiConsumer<Object, ColumnWriter> writer;

    /** The writer throws for a value that the type can't hold. */
    private record Conversion(Types.PrimitiveBuilder<PrimitiveType> type, BiConsumer<Object, ColumnWriter> writer) {}

    ParquetColumn(String name, ParquetTypes.StoredType stored) {
        Conversion conversion = conversion(stored);
        type = conversion.type().named(name);
        writer = conversion.writer();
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
            writer.accept(value, out);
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
    private static Conversion conversion(ParquetTypes.StoredType stored) {
        return switch (stored.type()) {
            case BOOLEAN ->
                new Conversion(
                        Types.optional(BOOLEAN), (value, out) -> out.write((Boolean) value, NOT_REPEATED, PRESENT));
            case FLOAT ->
                new Conversion(
                        Types.optional(FLOAT),
                        (value, out) -> out.write(number(value).floatValue(), NOT_REPEATED, PRESENT));
            case DOUBLE ->
                new Conversion(
                        Types.optional(DOUBLE),
                        (value, out) -> out.write(number(value).doubleValue(), NOT_REPEATED, PRESENT));
            case INT32 -> int32(null, value -> unscaled(value, 0));
            case INT64 -> int64(null, value -> unscaled(value, 0));
            case UNSIGNED_INT64 -> int64(intType(64, false), value -> Long.parseUnsignedLong(value.toString()));
            case DECIMAL -> decimal(stored.precision(), stored.scale());
            case DATE -> int32(dateType(), value -> ((LocalDate) parsed(value, ValueType.DATE)).toEpochDay());
            case TIMESTAMP, INSTANT ->
                int64(timestampType(stored.type() == ValueType.INSTANT, TimeUnit.MICROS), ParquetColumn::epochMicros);
            case BINARY -> bytes(Types.optional(BINARY), value -> (byte[]) value);
            case JSON -> bytes(Types.optional(BINARY).as(jsonType()), ParquetColumn::utf8);
            case TEXT, TIME, ARRAY, ANY -> bytes(Types.optional(BINARY).as(stringType()), ParquetColumn::utf8);
        };
    }

    private static Conversion decimal(int precision, int scale) {
        LogicalTypeAnnotation decimal = decimalType(scale, precision);
        if (precision <= INT32_DIGITS) {
            return int32(decimal, value -> unscaled(value, scale));
        }
        if (precision <= INT64_DIGITS) {
            return int64(decimal, value -> unscaled(value, scale));
        }
        BigInteger limit = BigInteger.TEN.pow(precision);
        int width = limit.bitLength() / Byte.SIZE + 1;
        return bytes(Types.optional(FIXED_LEN_BYTE_ARRAY).length(width).as(decimal), value -> {
            BigInteger unscaled = exactDecimal(value).movePointRight(scale).toBigIntegerExact();
            if (unscaled.abs().compareTo(limit) >= 0) {
                throw new ArithmeticException("too many digits");
            }
            byte[] digits = unscaled.toByteArray();
            byte[] padded = new byte[width];
            Arrays.fill(padded, (byte) (unscaled.signum() < 0 ? -1 : 0));
            System.arraycopy(digits, 0, padded, width - digits.length, digits.length);
            return padded;
        });
    }

    private static Conversion int32(@Nullable LogicalTypeAnnotation meaning, ToLongFunction<Object> convert) {
        return new Conversion(
                Types.optional(INT32).as(meaning),
                (value, out) -> out.write(Math.toIntExact(convert.applyAsLong(value)), NOT_REPEATED, PRESENT));
    }

    private static Conversion int64(@Nullable LogicalTypeAnnotation meaning, ToLongFunction<Object> convert) {
        return new Conversion(
                Types.optional(INT64).as(meaning),
                (value, out) -> out.write(convert.applyAsLong(value), NOT_REPEATED, PRESENT));
    }

    private static Conversion bytes(Types.PrimitiveBuilder<PrimitiveType> type, Function<Object, byte[]> convert) {
        return new Conversion(
                type,
                (value, out) -> out.write(Binary.fromConstantByteArray(convert.apply(value)), NOT_REPEATED, PRESENT));
    }

    private static Number number(Object value) {
        return value instanceof Number number ? number : Double.valueOf(value.toString());
    }

    private static BigDecimal exactDecimal(Object value) {
        return value instanceof BigDecimal decimal ? decimal : new BigDecimal(value.toString());
    }

    /** The digits of a number with this many of them after its point, as a whole number. */
    private static long unscaled(Object value, int scale) {
        return scale == 0 && value instanceof Long whole
                ? whole
                : exactDecimal(value).movePointRight(scale).longValueExact();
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

    private static byte[] utf8(Object value) {
        return (value instanceof String text ? text : ValuePrinter.toText(value)).getBytes(UTF_8);
    }
}
