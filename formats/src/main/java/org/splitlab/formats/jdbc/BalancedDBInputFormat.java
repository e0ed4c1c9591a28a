package org.splitlab.formats.jdbc;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.Connection;
import java.sql.SQLException;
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
import org.splitlab.formats.jdbc.connection.Session;
import org.splitlab.formats.jdbc.connection.SqlFailures;
import org.splitlab.formats.jdbc.splitting.RangeReader;
import org.splitlab.formats.jdbc.splitting.SplitCheck;
import org.splitlab.formats.jdbc.splitting.SplitRisk;
import org.splitlab.formats.jdbc.splitting.TablePlan;
import org.splitlab.formats.jdbc.splitting.TablePlanner;
import org.splitlab.formats.jdbc.sql.DataDrivenSelection;
import org.splitlab.formats.jdbc.sql.ResolvedSelection;

/**
 * A {@link DBInputFormat} that reads every row exactly once, in key ranges of nearly equal row counts.
 *
 * <p>Name the database with {@link Database#configure} or {@link DBConfiguration#configureDB}, then call a {@code
 * setInput} of this class. {@link JdbcSettings} has the settings. To have all maps read one state of a PostgreSQL
 * table, hold a {@link Snapshot} while the job runs.
 */
public class BalancedDBInputFormat<T extends DBWritable> extends DataDrivenDBInputFormat<T> {
    /** Set for a {@link Selection}, whose columns are names. Hadoop's own {@code setInput} takes any SQL for them. */
    public static final String NAMES_ONLY = "splitlab.jdbc.names.only";

    /** Reads the selection into objects of {@code rowClass}. */
    public static void setInput(Job job, Class<? extends DBWritable> rowClass, Selection selection) throws IOException {
        useFor(job, rowClass);
        select(job, selection);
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
        takeOver(job, rowClass);
    }

    /** As {@link DataDrivenDBInputFormat#setInput}. The bounding query names the key and limits it. */
    public static void setInput(Job job, Class<? extends DBWritable> rowClass, String query, String boundingQuery) {
        DataDrivenDBInputFormat.setInput(job, rowClass, query, boundingQuery);
        takeOver(job, rowClass);
    }

    private static void takeOver(Job job, Class<? extends DBWritable> rowClass) {
        job.getConfiguration().unset(NAMES_ONLY);
        useFor(job, rowClass);
        try {
            secure(job);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void useFor(Job job, Class<? extends DBWritable> rowClass) {
        job.setInputFormatClass(BalancedDBInputFormat.class);
        new DBConfiguration(job.getConfiguration()).setInputClass(rowClass);
    }

    /** Stores what {@link #plan} needs, for a format that takes these splits and reads them its own way. */
    public static void select(Job job, Selection selection) throws IOException {
        selection.storeIn(job.getConfiguration());
        job.getConfiguration().setBoolean(NAMES_ONLY, true);
        secure(job);
    }

    private static void secure(Job job) throws IOException {
        JdbcSettings.keepJobMaps(job.getConfiguration());
        Database.secure(job);
    }

    /** The splits of {@link #getSplits}, with the figures behind them. A {@link SplitRisk} costs two reads of the source. */
    public static TablePlan plan(JobContext job) throws IOException {
        return plan(job, true);
    }

    /** For a job that checks a {@link SplitRisk} itself, against the rows that its maps have read. */
    public static TablePlan planUnchecked(JobContext job) throws IOException {
        return plan(job, false);
    }

    private static TablePlan plan(JobContext job, boolean checked) throws IOException {
        Database.secure(job);
        Configuration conf = job.getConfiguration();
        try (Session session = Database.connect(conf)) {
            ResolvedSelection source = ResolvedSelection.of(session);
            DataDrivenSelection.keepWithinBounds(source);
            TablePlan plan =
                    new TablePlanner(session, source, JdbcSettings.splitMode(conf), JdbcSettings.maps(conf)).plan();
            return checked ? SplitCheck.apply(plan, source) : plan;
        } catch (SQLException e) {
            throw SqlFailures.onRead(e);
        }
    }

    /** Unlike the stock format, it opens no connection that no one would close. */
    @Override
    public void setConf(Configuration conf) {
        dbConf = new DBConfiguration(conf);
    }

    @Override
    public Connection createConnection() {
        try {
            return Database.connect(getConf()).connection();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public List<InputSplit> getSplits(JobContext job) throws IOException {
        return new ArrayList<>(plan(job).splits());
    }

    @Override
    public RecordReader<LongWritable, T> createRecordReader(InputSplit split, TaskAttemptContext task) {
        return new RangeReader<>(task);
    }
}
