package org.splitlab.formats.jdbc.splitting;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.HexFormat;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import org.apache.commons.codec.digest.MurmurHash3;

/**
 * A count and a checksum of rows that don't depend on their order. The checksum is a sum of 64-bit hashes, so a lost row
 * and a doubled one don't cancel out, as they do in a count.
 */
public record RowDigest(long rows, long checksum) {
    public static final RowDigest EMPTY = new RowDigest(0, 0);

    /** Of one row, in any encoding that tells rows apart. */
    public static RowDigest of(byte[] row, int offset, int length) {
        return new RowDigest(1, hash(row, offset, length));
    }

    /** Of the current row of a result, by the driver's own text for each value. */
    public static RowDigest of(ResultSet row) throws SQLException {
        return of(row, type -> true);
    }

    /** Of the columns whose JDBC type passes the test. */
    static RowDigest of(ResultSet row, IntPredicate included) throws SQLException {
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
                hash = extend(hash, i, hash(bytes, 0, bytes.length));
            }
        }
        return new RowDigest(1, hash);
    }

    public RowDigest plus(RowDigest other) {
        return new RowDigest(rows + other.rows, checksum + other.checksum);
    }

    /** The checksum as 16 hexadecimal digits. */
    public String hex() {
        return HexFormat.of().toHexDigits(checksum);
    }

    private static long hash(byte[] bytes, int offset, int length) {
        return MurmurHash3.hash128x64(bytes, offset, length, 1)[0];
    }

    /** A row's hash so far, with one more column's value. */
    private static long extend(long rowHash, int column, long value) {
        return new SplittableRandom(new SplittableRandom(rowHash + column).nextLong() + value).nextLong();
    }
}
