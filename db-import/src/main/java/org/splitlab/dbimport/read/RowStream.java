package org.splitlab.dbimport.read;

import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.jdbc.connection.TaskSession;
import org.splitlab.formats.jdbc.splitting.RangeSplit;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.types.ColumnMapping;
import org.splitlab.formats.jdbc.types.RowCursor;

/** The rows of one split, batch by batch. */
public final class RowStream {
    private final TaskSession database;
    private final RowBatch batch;
    private boolean ended;

    private RowStream(TaskSession database, RowBatch batch) {
        this.database = database;
        this.batch = batch;
    }

    /** Runs the split's query. The job's row class must be a {@link RowBatch}. */
    public static RowStream open(TaskSession database, RangeSplit split) throws IOException {
        return database.await(session -> {
            RowBatch batch = newBatch(session);
            batch.open(session, split);
            return new RowStream(database, batch);
        });
    }

    /** The rows of a cursor that reads from the same session. */
    public static RowStream of(TaskSession database, List<ColumnMapping> columns, RowCursor<@Nullable Object[]> rows)
            throws IOException {
        return database.await(session -> {
            RowBatch batch = newBatch(session);
            batch.open(session.configuration(), columns, rows);
            return new RowStream(database, batch);
        });
    }

    private static RowBatch newBatch(Session session) {
        Class<?> batchClass = new DBConfiguration(session.configuration()).getInputClass();
        return (RowBatch) ReflectionUtils.newInstance(batchClass, null);
    }

    /** Refills the batch. There is always a first one, so that a split with no rows still gets its file. */
    public boolean next() throws IOException {
        return !ended && database.await(this::refill);
    }

    public RowBatch batch() {
        return batch;
    }

    private boolean refill(Session session) throws SQLException, IOException {
        ended = !batch.refill();
        if (ended) {
            session.finishRead();
        }
        return true;
    }
}
