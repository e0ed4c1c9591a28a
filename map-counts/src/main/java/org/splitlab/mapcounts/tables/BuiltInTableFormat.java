package org.splitlab.mapcounts.tables;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.apache.hadoop.mapreduce.lib.db.DBInputFormat;
import org.apache.hadoop.mapreduce.lib.db.DBSplitter;
import org.apache.hadoop.mapreduce.lib.db.DataDrivenDBInputFormat;
import org.apache.hadoop.mapreduce.task.JobContextImpl;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.mapcounts.Format;

/**
 * Hadoop's two database formats, with their own splits and readers. They are given only our connection, which keeps the
 * password out of the job's configuration, and the number of maps, which local mode resets at submission.
 */
public final class BuiltInTableFormat extends InputFormat<LongWritable, HashedRow> {
    private static final String BY_MIN_AND_MAX = "splitlab.compare.minmax";
    private static final String MAPS = "splitlab.compare.maps";

    /** Hands the format whole queries, since those that it builds itself fail on a name with a schema. */
    static void use(Job job, Format format, Queries queries) throws IOException, SQLException {
        Configuration conf = job.getConfiguration();
        List<String> key = queries.key();
        if (format == Format.DB_OFFSET) {
            String order = key.isEmpty() ? "" : " ORDER BY " + String.join(", ", key);
            conf.set(DBConfiguration.INPUT_QUERY, queries.select(queries.columns(), Queries.ALL_ROWS) + order);
            conf.set(DBConfiguration.INPUT_COUNT_QUERY, queries.select("COUNT(*)", Queries.ALL_ROWS));
        } else {
            conf.set(
                    DBConfiguration.INPUT_QUERY,
                    queries.select(queries.columns(), Sql.of(DataDrivenDBInputFormat.SUBSTITUTE_TOKEN)));
            if (!key.isEmpty()) {
                conf.set(DBConfiguration.INPUT_ORDER_BY_PROPERTY, key.get(0));
                conf.set(DBConfiguration.INPUT_BOUNDING_QUERY, queries.boundsQuery(key.get(0)));
            }
        }
        conf.setBoolean(BY_MIN_AND_MAX, format == Format.DB_MINMAX);
        conf.setInt(MAPS, conf.getInt(MRJobConfig.NUM_MAPS, 1));
        job.setInputFormatClass(BuiltInTableFormat.class);
    }

    @Override
    public List<InputSplit> getSplits(JobContext job) throws IOException {
        JobConf conf = new JobConf(job.getConfiguration());
        conf.setNumMapTasks(conf.getInt(MAPS, 1));
        try (Session session = Session.open(conf)) {
            return stock(conf, session.connection()).getSplits(new JobContextImpl(conf, new JobID()));
        }
    }

    /** The reader closes the connection. */
    @Override
    public RecordReader<LongWritable, HashedRow> createRecordReader(InputSplit split, TaskAttemptContext task)
            throws IOException, InterruptedException {
        Configuration conf = task.getConfiguration();
        return stock(conf, Session.open(conf).connection()).createRecordReader(split, task);
    }

    private static DBInputFormat<HashedRow> stock(Configuration conf, Connection open) {
        DBInputFormat<HashedRow> format = conf.getBoolean(BY_MIN_AND_MAX, false) ? minMax(open) : offset(open);
        format.setConf(withSqlAsTyped(conf));
        return format;
    }

    /** Hadoop would expand a <code>${name}</code> in the SQL, and so read another selection than the one compared. */
    private static Configuration withSqlAsTyped(Configuration conf) {
        return new Configuration(conf) {
            @Override
            public String get(String key) {
                return key.contains(".jdbc.input.") ? getRaw(key) : super.get(key);
            }
        };
    }

    private static DBInputFormat<HashedRow> offset(Connection open) {
        return new DBInputFormat<>() {
            @Override
            public Connection createConnection() {
                return open;
            }
        };
    }

    private static DBInputFormat<HashedRow> minMax(Connection open) {
        return new DataDrivenDBInputFormat<>() {
            @Override
            public Connection createConnection() {
                return open;
            }

            @Override
            protected @Nullable DBSplitter getSplitter(int type) {
                DBSplitter splitter = super.getSplitter(type);
                return splitter == null ? null : new GuardedSplitter(splitter);
            }
        };
    }
}
