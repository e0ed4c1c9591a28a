package org.splitlab.formats.jdbc;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.Connection;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.apache.hadoop.mapreduce.lib.db.DBInputFormat;
import org.apache.hadoop.mapreduce.lib.db.DBWritable;
import org.apache.hadoop.mapreduce.lib.db.DataDrivenDBInputFormat;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.splitlab.formats.jdbc.splitting.RangeRecordReader;
import org.splitlab.formats.jdbc.splitting.ResolvedSelection;
import org.splitlab.formats.jdbc.splitting.TablePlan;
import org.splitlab.formats.jdbc.splitting.TablePlanner;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.settings.JobSettings;
import org.splitlab.formats.settings.SettingSource;

/**
 * A {@link DBInputFormat} that reads every row exactly once, in key ranges of nearly equal row counts.
 *
 * <pre>{@code
 * Database.configure(job, "jdbc:h2:./shop", null, "ada", password);
 * BalancedDBInputFormat.setInput(job, Order.class, Selection.ofTable("orders"));
 * }</pre>
 *
 * <p>A job that calls {@link DBConfiguration#configureDB} and {@link DataDrivenDBInputFormat#setInput} only has to name
 * this class instead. The mapper gets a row number and a {@code T}. {@link JdbcSettings} has the settings, such as the
 * number of maps. To have all maps read one state of a PostgreSQL table, hold a {@link Snapshot} while the job runs.
 *
 * @param <T> the class that each row is read into
 */
public class BalancedDBInputFormat<T extends DBWritable> extends DataDrivenDBInputFormat<T> {
    /** Makes this the job's InputFormat, and reads the selection into objects of {@code rowClass}. */
    public static void setInput(Job job, Class<? extends DBWritable> rowClass, Selection selection) throws IOException {
        selection.storeIn(job.getConfiguration());
        job.getConfiguration().setBoolean(ResolvedSelection.NAMES_ONLY, true);
        useFor(job, rowClass);
    }

    /** As {@link DataDrivenDBInputFormat#setInput}, except that {@code splitBy} may be null for the primary key. */
    public static void setInput(
            Job job,
            Class<? extends DBWritable> rowClass,
            String table,
            @Nullable String conditions,
            @Nullable String splitBy,
            String... columns) {
        new Selection(table, null, String.join(",", columns), conditions, splitBy).storeIn(job.getConfiguration());
        useForDataDrivenJob(job, rowClass);
    }

    /** As {@link DataDrivenDBInputFormat#setInput}. The bounding query names the split key and limits its range. */
    public static void setInput(Job job, Class<? extends DBWritable> rowClass, String query, String boundingQuery) {
        DataDrivenDBInputFormat.setInput(job, rowClass, query, boundingQuery);
        useForDataDrivenJob(job, rowClass);
    }

    private static void useForDataDrivenJob(Job job, Class<? extends DBWritable> rowClass) {
        job.getConfiguration().unset(ResolvedSelection.NAMES_ONLY);
        try {
            useFor(job, rowClass);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void useFor(Job job, Class<? extends DBWritable> rowClass) throws IOException {
        job.setInputFormatClass(BalancedDBInputFormat.class);
        new DBConfiguration(job.getConfiguration()).setInputClass(rowClass);
        JobSettings.copyJobMaps(job.getConfiguration(), JdbcSettings.MAPS, SettingSource::isGiven);
        Database.prepare(job);
    }

    /** Unlike {@link DBInputFormat}, it opens no connection here, since nothing would close it. */
    @Override
    public void setConf(Configuration conf) {
        dbConf = new DBConfiguration(conf);
    }

    @Override
    public Connection createConnection() {
        try {
            return Session.open(getConf()).connection();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public List<InputSplit> getSplits(JobContext job) throws IOException {
        Database.prepare(job);
        TablePlan plan = TablePlanner.checkedPlan(job.getConfiguration());
        plan.notices().forEach(LoggerFactory.getLogger(BalancedDBInputFormat.class)::warn);
        return new ArrayList<>(plan.splits());
    }

    @Override
    public RecordReader<LongWritable, T> createRecordReader(InputSplit split, TaskAttemptContext task) {
        return new RangeRecordReader<>(task);
    }
}
