package org.splitlab.dbimport;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.BalancedDBInputFormat;
import org.splitlab.formats.jdbc.connection.TaskSession;
import org.splitlab.formats.jdbc.splitting.RangeSplit;
import org.splitlab.formats.jdbc.splitting.TablePlan;
import org.splitlab.formats.settings.JobSettings;

/** The splits of {@link BalancedDBInputFormat}, read in batches of rows. */
final class RowBatchInputFormat extends InputFormat<NullWritable, RowBatch> {
    private static final String PLANNED_ROWS = "splitlab.import.planned.rows";
    private static final String NOTICES = "splitlab.import.notices";

    /**
     * Local mode runs all of a job's maps even after one has failed. Each would then wait for the same lock or the same dead
     * server, while the job's own locks hold up others. A key lives as long as its job does.
     */
    private static final Map<JobID, String> LOCAL_FAILURES = Collections.synchronizedMap(new WeakHashMap<>());

    static long plannedRows(Configuration conf) {
        return conf.getLong(PLANNED_ROWS, 0);
    }

    static List<String> notices(Configuration conf) {
        return Objects.toString(conf.getRaw(NOTICES), "").lines().toList();
    }

    @Override
    public List<InputSplit> getSplits(JobContext job) throws IOException {
        TablePlan plan = BalancedDBInputFormat.planUnchecked(job);
        job.getConfiguration().setLong(PLANNED_ROWS, plan.rows());
        job.getConfiguration().set(NOTICES, String.join("\n", plan.notices()));
        return plan.splits().stream().<InputSplit>map(InKeyOrder::new).toList();
    }

    @Override
    public RecordReader<NullWritable, RowBatch> createRecordReader(InputSplit split, TaskAttemptContext task) {
        return new Reader((RangeSplit) split, new TaskSession(task.getConfiguration(), task));
    }

    /** Hadoop numbers the maps by the size of their splits. With equal sizes, the files stay in the order of their keys. */
    static final class InKeyOrder extends RangeSplit {
        InKeyOrder() {}

        InKeyOrder(RangeSplit split) {
            super(split);
        }

        @Override
        public long getLength() {
            return 1;
        }
    }

    private static final class Reader extends RecordReader<NullWritable, RowBatch> {
        private final RangeSplit split;
        private final TaskSession database;
        private RowStream stream;
        private long rows;

        Reader(RangeSplit split, TaskSession database) {
            this.split = split;
            this.database = database;
        }

        @Override
        public void initialize(InputSplit split, TaskAttemptContext task) throws IOException {
            String earlier = LOCAL_FAILURES.get(task.getJobID());
            if (earlier != null) {
                throw new InputException(earlier);
            }
            try {
                stream = RowStream.open(database, this.split);
            } catch (InputException e) {
                if (JobSettings.isLocalMode(task.getConfiguration())) {
                    LOCAL_FAILURES.put(task.getJobID(), e.getMessage());
                }
                throw e;
            }
        }

        @Override
        public boolean nextKeyValue() throws IOException {
            rows += stream.batch().rows();
            return stream.next();
        }

        @Override
        public NullWritable getCurrentKey() {
            return NullWritable.get();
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
