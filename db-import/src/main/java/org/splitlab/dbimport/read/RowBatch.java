package org.splitlab.dbimport.read;

import java.io.IOException;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.db.DBWritable;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.digest.RecordDigest;
import org.splitlab.formats.jdbc.splitting.RangeSplit;
import org.splitlab.formats.jdbc.splitting.ResolvedSelection;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.formats.jdbc.types.ColumnMapping;
import org.splitlab.formats.jdbc.types.RowCursor;
import org.splitlab.formats.jdbc.types.ValueReader;
import org.splitlab.formats.jdbc.types.ValueReaders;
import org.splitlab.formats.jdbc.types.ValueType;

/**
 * The import's {@link DBWritable}. Hadoop updates counters and takes locks for each record, so a record holds many rows.
 * A subclass decides in which form it holds them.
 */
public abstract class RowBatch implements DBWritable {
    /** A batch is full at this size, which still fits the processor's cache. */
    protected static final int FULL_BYTES = 64 * 1024;

    private List<ColumnMapping> columns = List.of();
    private ValueReader[] readers = {};
    private RowSupply supply = () -> false;
    private int rows;

    /** The rows of a running query. */
    @FunctionalInterface
    protected interface RowSupply {
        /** Adds one row to the batch, or returns false if there are no more. */
        boolean addNext() throws SQLException;
    }

    public final List<ColumnMapping> columns() {
        return columns;
    }

    public final int rows() {
        return rows;
    }

    public abstract RecordDigest digest();

    /** Runs before the first row. */
    protected void configure(Configuration conf) {}

    /** Starts the query as a bulk read, if the dialect has one for this form. */
    protected abstract Optional<RowSupply> start(Session session, Sql query) throws SQLException;

    /** Adds a row, whose values have the classes that {@link ValueType} names. */
    protected abstract void add(@Nullable Object[] values);

    protected abstract long bytes();

    protected abstract void clear();

    /** Adds the current row. */
    @Override
    public final void readFields(ResultSet row) throws SQLException {
        add(ValueReaders.readRow(row, readers));
    }

    @Override
    public final void write(PreparedStatement statement) {
        throw new UnsupportedOperationException("Rows are only read");
    }

    final void open(Session session, RangeSplit split) throws SQLException, IOException {
        ResolvedSelection source = ResolvedSelection.of(session, split);
        columns = source.mappings();
        readers = columns.stream().map(ColumnMapping::reader).toArray(ValueReader[]::new);
        configure(session.configuration());
        Sql query = source.select(split, columns);
        Optional<RowSupply> bulkRead = start(session, query);
        supply = bulkRead.isPresent() ? bulkRead.get() : supplyFrom(session.query(query));
    }

    /** Takes its rows from a cursor, and runs no query itself. */
    final void open(Configuration conf, List<ColumnMapping> mappings, RowCursor<@Nullable Object[]> cursor) {
        columns = mappings;
        configure(conf);
        supply = supplyFrom(cursor, this::add);
    }

    /** Replaces the rows with the next ones. Returns false if they ran out before the batch was full. */
    final boolean refill() throws SQLException {
        clear();
        for (rows = 0; bytes() < FULL_BYTES; rows++) {
            if (!supply.addNext()) {
                return false;
            }
        }
        return true;
    }

    /** Hands each of the cursor's rows to {@code add}. */
    protected static <T> RowSupply supplyFrom(RowCursor<T> cursor, Consumer<T> add) {
        return () -> {
            T row = cursor.next();
            if (row != null) {
                add.accept(row);
            }
            return row != null;
        };
    }

    private RowSupply supplyFrom(ResultSet result) {
        return () -> {
            boolean more = result.next();
            if (more) {
                readFields(result);
            }
            return more;
        };
    }
}
