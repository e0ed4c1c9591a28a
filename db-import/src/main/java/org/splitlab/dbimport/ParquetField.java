package org.splitlab.dbimport;

import static org.splitlab.dbimport.ParquetRows.NO_REPEAT;
import static org.splitlab.dbimport.ParquetRows.PRESENT;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DateTimeException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeUnit;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Types;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.jdbc.types.ValueType;

/**
 * A Parquet type, and how a field's text becomes a value of it. The writer throws an {@link ArithmeticException}, {@link
 * NumberFormatException} or {@link DateTimeException} for a value that the type can't hold.
 */
record ParquetField(Types.PrimitiveBuilder<PrimitiveType> type, BiConsumer<Field, ColumnWriter> writer) {
    private static final int INT32_DIGITS = 9;
    private static final int INT64_DIGITS = 18;
    private static final long MICROS_PER_SECOND = 1_000_000;

    /** Spark refuses a whole directory for a UUID or a time of day, so those are written as their text. */
    static ParquetField of(ParquetTypes.Stored stored) {
        return switch (stored.type()) {
            case BOOLEAN -> bool();
            case INT32 -> int32();
            case INT64 -> int64();
            case UNSIGNED_INT64 -> unsignedLong();
            case DECIMAL -> decimal(stored.precision(), stored.scale());
            case FLOAT -> real();
            case DOUBLE -> doublePrecision();
            case JSON -> json();
            case BINARY -> binary();
            case DATE -> date();
            case TIMESTAMP, INSTANT -> timestamp(stored.type() == ValueType.INSTANT);
            case TEXT, TIME, ARRAY, ANY -> string();
        };
    }

    private static ParquetField bool() {
        return of(PrimitiveTypeName.BOOLEAN, null, (field, out) -> out.write(field.isTrue(), NO_REPEAT, PRESENT));
    }

    private static ParquetField int32() {
        return of(
                PrimitiveTypeName.INT32,
                null,
                (field, out) -> out.write(Math.toIntExact(field.unscaled(0)), NO_REPEAT, PRESENT));
    }

    private static ParquetField int64() {
        return of(PrimitiveTypeName.INT64, null, (field, out) -> out.write(field.unscaled(0), NO_REPEAT, PRESENT));
    }

    private static ParquetField unsignedLong() {
        return of(
                PrimitiveTypeName.INT64,
                LogicalTypeAnnotation.intType(64, false),
                (field, out) -> out.write(Long.parseUnsignedLong(field.toString()), NO_REPEAT, PRESENT));
    }

    private static ParquetField real() {
        return of(
                PrimitiveTypeName.FLOAT,
                null,
                (field, out) -> out.write(Float.parseFloat(field.toString()), NO_REPEAT, PRESENT));
    }

    private static ParquetField doublePrecision() {
        return of(
                PrimitiveTypeName.DOUBLE,
                null,
                (field, out) -> out.write(Double.parseDouble(field.toString()), NO_REPEAT, PRESENT));
    }

    private static ParquetField decimal(int precision, int scale) {
        LogicalTypeAnnotation decimal = LogicalTypeAnnotation.decimalType(scale, precision);
        if (precision <= INT32_DIGITS) {
            return of(
                    PrimitiveTypeName.INT32,
                    decimal,
                    (field, out) -> out.write(Math.toIntExact(field.unscaled(scale)), NO_REPEAT, PRESENT));
        }
        if (precision <= INT64_DIGITS) {
            return of(
                    PrimitiveTypeName.INT64,
                    decimal,
                    (field, out) -> out.write(field.unscaled(scale), NO_REPEAT, PRESENT));
        }
        BigInteger limit = BigInteger.TEN.pow(precision);
        int width = limit.bitLength() / Byte.SIZE + 1;
        return fixed(width, decimal, field -> {
            BigInteger unscaled =
                    new BigDecimal(field.toString()).movePointRight(scale).toBigIntegerExact();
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

    private static ParquetField string() {
        return of(
                PrimitiveTypeName.BINARY,
                LogicalTypeAnnotation.stringType(),
                (field, out) -> out.write(field.binary(), NO_REPEAT, PRESENT));
    }

    private static ParquetField json() {
        return of(PrimitiveTypeName.BINARY, LogicalTypeAnnotation.jsonType(), string().writer());
    }

    private static ParquetField binary() {
        return of(PrimitiveTypeName.BINARY, null, (field, out) -> {
            String hex = field.toString();
            out.write(
                    Binary.fromConstantByteArray(HexFormat.of().parseHex(hex, "\\x".length(), hex.length())),
                    NO_REPEAT,
                    PRESENT);
        });
    }

    private static ParquetField date() {
        return of(
                PrimitiveTypeName.INT32,
                LogicalTypeAnnotation.dateType(),
                (field, out) -> out.write(Math.toIntExact(field.epochDay()), NO_REPEAT, PRESENT));
    }

    private static ParquetField timestamp(boolean inUtc) {
        return of(
                PrimitiveTypeName.INT64,
                LogicalTypeAnnotation.timestampType(inUtc, TimeUnit.MICROS),
                (field, out) -> out.write(field.sinceEpoch(MICROS_PER_SECOND), NO_REPEAT, PRESENT));
    }

    private static ParquetField of(
            PrimitiveTypeName type, @Nullable LogicalTypeAnnotation meaning, BiConsumer<Field, ColumnWriter> writer) {
        return new ParquetField(Types.optional(type).as(meaning), writer);
    }

    private static ParquetField fixed(int width, LogicalTypeAnnotation meaning, Function<Field, byte[]> bytes) {
        return new ParquetField(
                Types.optional(PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY)
                        .length(width)
                        .as(meaning),
                (field, out) -> out.write(Binary.fromConstantByteArray(bytes.apply(field)), NO_REPEAT, PRESENT));
    }
}
