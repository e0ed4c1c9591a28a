package org.splitlab.formats.jdbc.splitting;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import org.apache.commons.codec.digest.MurmurHash3;
import org.splitlab.formats.digest.RecordDigest;

/** 64-bit hashes of rows, for a {@link RecordDigest}. Baselines store sums of them, so they must never change. */
public final class RowHash {
    private RowHash() {}

    /** Of a row or a value, in any encoding that tells them apart. */
    public static long of(byte[] bytes, int offset, int length) {
        return MurmurHash3.hash128x64(bytes, offset, length, 1)[0];
    }

    /** Of the current row of a result, by the driver's own text for each value. */
    public static long of(ResultSet row) throws SQLException {
        return of(row, type -> true);
    }

    /** Of the columns whose JDBC type passes the test. */
    static long of(ResultSet row, IntPredicate included) throws SQLException {
        ResultSetMetaData columns = row.getMetaData();
        long hash = 0;
        for (int i = 1; i <= columns.getColumnCount(); i++) {
            int type = columns.getColumnType(i);
            if (!included.test(type)) {
                continue;
            }
            byte[] bytes;
            if (type == Types.BINARY || type == Types.VARBINARY || type == Types.LONGVARBINARY || type == Types.BLOB) {
                bytes = row.getBytes(i);
            } else {
                String text = row.getString(i);
                bytes = text == null ? null : text.getBytes(UTF_8);
            }
            if (bytes != null) {
                hash = extend(hash, i, of(bytes, 0, bytes.length));
            }
        }
        return hash;
    }

    /** A row's hash so far, with one more column's value. */
    public static long extend(long rowHash, int column, long value) {
        return new SplittableRandom(new SplittableRandom(rowHash + column).nextLong() + value).nextLong();
    }
}
