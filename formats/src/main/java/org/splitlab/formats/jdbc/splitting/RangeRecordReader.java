package org.splitlab.formats.jdbc.splitting;

import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.apache.hadoop.mapreduce.lib.db.DBWritable;
import org.apache.hadoop.util.ReflectionUtils;
import org.splitlab.formats.InputException;
import org.splitlab.formats.digest.RecordDigest;
import org.splitlab.formats.jdbc.JdbcSettings;
import org.splitlab.formats.jdbc.connection.TaskSession;
import org.splitlab.formats.jdbc.sql.Session;

/** Reads one split into the job's {@link DBWritable}. A record's key is the split's start plus the rows before it. */
public final class RangeRecordReader<T extends DBWritable> extends RecordReader<LongWritable, T> {
    private final LongWritable key = new LongWritable();
    private final TaskSession.Call<Boolean> advance = this::advance;
    private final TaskSession database;
    private RangeSplit split;
    private ResultSet rows;
    private T row;
    private long read;
    private boolean ended;
    private RecordDigest digest = RecordDigest.EMPTY;

    public RangeRecordReader(TaskAttemptContext task) {
        database = new TaskSession(task.getConfiguration(), task);
    }

    @Override
    @SuppressWarnings("unchecked") // The configuration holds the class by its name.
    public void initialize(InputSplit split, TaskAttemptContext task) throws IOException {
        Configuration conf = task.getConfiguration();
        this.split = (RangeSplit) split;
        row = (T) ReflectionUtils.newInstance(new DBConfiguration(conf).getInputClass(), conf);
        rows = database.await(session ->
                session.query(ResolvedSelection.of(session, this.split).select(this.split)));
    }

    @Override
    public boolean nextKeyValue() throws IOException {
        return !ended && database.await(advance);
    }

    private boolean advance(Session session) throws SQLException, IOException {
        if (!rows.next()) {
            ended = true;
            session.finishRead();
            if (split.expected().filter(expected -> !expected.equals(digest)).isPresent()) {
                throw new InputException("The rows of the split " + split + " have changed since it was planned, so"
                        + " rows may be lost or duplicated. Split a table by its primary key, hold a Snapshot on"
                        + " PostgreSQL, or set " + JdbcSettings.MAPS + " to 1.");
            }
            return false;
        }
        key.set(split.getStart() + read++);
        row.readFields(rows);
        if (split.expected().isPresent()) {
            digest = digest.add(SplitCheck.hash(rows));
        }
        return true;
    }

    @Override
    public LongWritable getCurrentKey() {
        return key;
    }

    @Override
    public T getCurrentValue() {
        return row;
    }

    @Override
    public float getProgress() {
        return read == 0 ? 0 : split.progress(read);
    }

    @Override
    public void close() {
        database.close();
    }
}
