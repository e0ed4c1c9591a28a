package org.splitlab.dbimport.read;

import java.sql.SQLException;
import java.util.AbstractCollection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.digest.RecordDigest;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.formats.jdbc.types.ValueType;

/** Rows as typed values. */
public final class ValueBatch extends RowBatch {
    /** What each value counts as, apart from its text or bytes. */
    private static final int VALUE_BYTES = 16;

    private final List<@Nullable Object[]> values = new ArrayList<>();
    private long bytes;

    /** For each row, a value for each column: null for NULL, or else of the class that its {@link ValueType} names. */
    public List<@Nullable Object[]> values() {
        return values;
    }

    @Override
    public RecordDigest digest() {
        RecordDigest digest = RecordDigest.EMPTY;
        for (@Nullable Object[] row : values) {
            digest = digest.add(ValueHash.of(row));
        }
        return digest;
    }

    @Override
    protected Optional<RowSupply> start(Session session, Sql query) throws SQLException {
        return session.dialect().bulkReadValues(session, query, columns()).map(cursor -> supplyFrom(cursor, this::add));
    }

    @Override
    protected void add(@Nullable Object[] row) {
        values.add(row);
        bytes += size(row);
    }

    @Override
    protected long bytes() {
        return bytes;
    }

    @Override
    protected void clear() {
        values.clear();
        bytes = 0;
    }

    private static long size(@Nullable Object[] values) {
        long size = VALUE_BYTES * (1L + values.length);
        for (Object value : values) {
            if (value instanceof String text) {
                size += text.length();
            } else if (value instanceof Text text) {
                size += text.getLength();
            } else if (value instanceof byte[] binary) {
                size += binary.length;
            } else if (value instanceof AbstractCollection<?> array) {
                // A test for a class is much cheaper than one for the interface List.
                size += size(array.toArray());
            }
        }
        return size;
    }
}
