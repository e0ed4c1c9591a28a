package org.splitlab.formats.jdbc;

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
import org.jspecify.annotations.Nullable;

/** Reads one split into the job's {@link DBWritable}. A record's key is the split's start plus the rows before it. */
final class RangeReader<T extends DBWritable> extends RecordReader<LongWritable, T> {
    private final LongWritable key = new LongWritable();
    private @Nullable Session session;
    private RangeSplit split;
    private ResultSet rows;
    private T row;
    private long read;

    @Override
    @SuppressWarnings("unchecked") // The configuration holds the class by its name.
    public void initialize(InputSplit split, TaskAttemptContext task) throws IOException {
        Configuration conf = task.getConfiguration();
        this.split = (RangeSplit) split;
        row = (T) ReflectionUtils.newInstance(new DBConfiguration(conf).getInputClass(), conf);
        session = Database.connect(conf);
        try {
            rows = session.query(Source.find(session, Selection.from(conf)).select(this.split));
        } catch (SQLException e) {
            throw SqlFailures.onRead(e);
        }
    }

    @Override
    public boolean nextKeyValue() throws IOException {
        try {
            if (!rows.next()) {
                return false;
            }
            key.set(split.getStart() + read++);
            row.readFields(rows);
            return true;
        } catch (SQLException e) {
            throw SqlFailures.onRead(e);
        }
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
        if (session != null) {
            session.close();
        }
    }
}
