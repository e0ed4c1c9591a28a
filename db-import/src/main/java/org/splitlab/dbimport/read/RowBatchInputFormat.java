package org.splitlab.dbimport.read;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.splitlab.formats.jdbc.BalancedDBInputFormat;
import org.splitlab.formats.jdbc.connection.TaskSession;
import org.splitlab.formats.jdbc.splitting.RangeSplit;
import org.splitlab.formats.jdbc.splitting.TablePlan;
import org.splitlab.jobs.FailFast;

/** {@link BalancedDBInputFormat}, with many rows in each record. A record's key is the number of its first row. */
public final class RowBatchInputFormat extends BalancedDBInputFormat<RowBatch> {
    /** The plan's splits, such that the part files will be numbered in the order of their keys. */
    public static List<? extends InputSplit> inKeyOrder(TablePlan plan) {
        return plan.splits().stream().map(EqualLengthSplit::new).toList();
    }

    @Override
    public RecordReader<LongWritable, RowBatch> createRecordReader(InputSplit split, TaskAttemptContext task) {
        return new BatchRecordReader((RangeSplit) split, new TaskSession(task.getConfiguration(), task));
    }

    /** Hadoop numbers the maps from the longest split down, and leaves splits of equal length in their order. */
    static final class EqualLengthSplit extends RangeSplit {
        EqualLengthSplit() {}

        EqualLengthSplit(RangeSplit split) {
            super(split);
        }

        @Override
        public long getLength() {
            return 1;
        }
    }

    private static final class BatchRecordReader extends RecordReader<LongWritable, RowBatch> {
        private final RangeSplit split;
        private final TaskSession database;
        private RowStream stream;
        private long rows;

        BatchRecordReader(RangeSplit split, TaskSession database) {
            this.split = split;
            this.database = database;
        }

        @Override
        public void initialize(InputSplit split, TaskAttemptContext task) throws IOException {
            stream = FailFast.unlessFailed(task, () -> RowStream.open(database, this.split));
        }

        @Override
        public boolean nextKeyValue() throws IOException {
            rows += stream.batch().rows();
            return stream.next();
        }

        @Override
        public LongWritable getCurrentKey() {
            return new LongWritable(split.getStart() + rows);
        }

        @Override
        public RowBatch getCurrentValue() {
            return stream.batch();
        }

        @Override
        public float getProgress() {
            return split.progress(rows);
        }

        @Override
        public void close() {
            database.close();
        }
    }
}
