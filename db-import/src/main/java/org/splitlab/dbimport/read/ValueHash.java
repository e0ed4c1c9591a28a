package org.splitlab.dbimport.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.AbstractCollection;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.jdbc.splitting.RowHash;
import org.splitlab.formats.jdbc.types.ValueType;

/** 64-bit hashes of typed values. The position of an incremental import stores them, so they must never change. */
public final class ValueHash {
    private ValueHash() {}

    /** Of a row, or of any other list of values that have the classes which {@link ValueType} names. */
    public static long of(@Nullable Object[] values) {
        long hash = values.length;
        for (int i = 0; i < values.length; i++) {
            Object value = values[i];
            hash = value == null ? hash : RowHash.extend(hash, i, ofValue(value));
        }
        return hash;
    }

    @SuppressWarnings("JavaLocalDateTimeGetNano") // The seconds come from toEpochSecond.
    private static long ofValue(Object value) {
        if (value instanceof Long number) {
            return number;
        }
        if (value instanceof Text text) {
            return RowHash.of(text.getBytes(), 0, text.getLength());
        }
        if (value instanceof Double || value instanceof Float) {
            return Double.doubleToLongBits(((Number) value).doubleValue());
        }
        if (value instanceof LocalDateTime time) {
            return RowHash.extend(time.toEpochSecond(ZoneOffset.UTC), 0, time.getNano());
        }
        if (value instanceof OffsetDateTime time) {
            return RowHash.extend(time.toEpochSecond(), 0, time.getNano());
        }
        if (value instanceof AbstractCollection<?> array) {
            return of(array.toArray());
        }
        byte[] bytes =
                value instanceof byte[] binary ? binary : value.toString().getBytes(UTF_8);
        return RowHash.of(bytes, 0, bytes.length);
    }
}
