package org.splitlab.mapcounts.tables;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.db.DBInputFormat;
import org.apache.hadoop.util.ReflectionUtils;
import org.splitlab.formats.jdbc.JdbcSettings;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.jobs.PlannedJob;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.Setting;
import org.splitlab.messages.Numbers;

/**
 * Hadoop's two database formats, with their own splits and readers. They are given our connection, which keeps the
 * password out of the job's configuration, and whole queries, since their own fail on a name with a schema.
 */
abstract class BuiltInTableFormat extends TableFormat {
    private static final String FORMAT_CLASS = "splitlab.compare.table.format";

    BuiltInTableFormat(String label, String className) {
        super(label, className, Setting.JOB_MAPS);
    }

    abstract void setQueries(Configuration conf, Queries queries) throws IOException, SQLException;

    abstract DBInputFormat<HashedRow> newInputFormat(Connection open);

    static int requestedMaps(Configuration conf) {
        return conf.getInt(Setting.JOB_MAPS.key(), 1);
    }

    @Override
    protected final void setInput(Job job, Queries queries) throws IOException, SQLException {
        Configuration conf = job.getConfiguration();
        Setting.JOB_MAPS.check(conf);
        if (requestedMaps(conf) < 1 || requestedMaps(conf) > JdbcSettings.MAX_MAPS) {
            throw new PlanningException("A table takes from 1 to " + Numbers.count(JdbcSettings.MAX_MAPS, "map")
                    + ", not " + Numbers.grouped(requestedMaps(conf)) + ".");
        }
        setQueries(conf, queries);
        conf.setClass(FORMAT_CLASS, getClass(), BuiltInTableFormat.class);
        job.setInputFormatClass(OnOurConnection.class);
    }

    @Override
    protected final List<InputSplit> getSplits(Job job) throws IOException {
        try (Session session = Session.open(job.getConfiguration())) {
            return inputFormat(job.getConfiguration(), session).getSplits(job);
        }
    }

    private DBInputFormat<HashedRow> inputFormat(Configuration conf, Session session) {
        DBInputFormat<HashedRow> format = newInputFormat(session.connection());
        // Hadoop would expand a ${name} in the SQL, and so read other rows than those that are compared.
        format.setConf(new Configuration(conf) {
            @Override
            public String get(String key) {
                return key.contains(".jdbc.input.") ? getRaw(key) : super.get(key);
            }
        });
        return format;
    }

    /** What the tasks of a {@link PlannedJob} read with. */
    static final class OnOurConnection extends InputFormat<LongWritable, HashedRow> {
        @Override
        public List<InputSplit> getSplits(JobContext job) {
            throw new UnsupportedOperationException("The job is submitted with its splits");
        }

        /** The reader closes the connection. */
        @Override
        public RecordReader<LongWritable, HashedRow> createRecordReader(InputSplit split, TaskAttemptContext task)
                throws IOException, InterruptedException {
            Configuration conf = task.getConfiguration();
            BuiltInTableFormat format =
                    ReflectionUtils.newInstance(conf.getClass(FORMAT_CLASS, null, BuiltInTableFormat.class), conf);
            return format.inputFormat(conf, Session.open(conf)).createRecordReader(split, task);
        }
    }
}
