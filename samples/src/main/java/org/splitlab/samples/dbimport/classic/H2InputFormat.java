package org.splitlab.samples.dbimport.classic;

import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Properties;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.apache.hadoop.mapreduce.lib.db.DBInputFormat;

/**
 * Hadoop's {@link DBInputFormat}, with its own splits and reader: {@code mapreduce.job.maps} splits of count ÷ maps
 * rows, the last of which takes the rest. Two things are added that it needs in practice.
 */
public class H2InputFormat extends DBInputFormat<Order> {
    private static final String MAPS = "orders.maps";

    /** Local mode resets {@code mapreduce.job.maps} to 1 before it asks for splits, so this keeps a copy. */
    public static void useFor(Job job) {
        job.setInputFormatClass(H2InputFormat.class);
        job.getConfiguration().setInt(MAPS, job.getConfiguration().getInt(MRJobConfig.NUM_MAPS, 1));
    }

    @Override
    public List<InputSplit> getSplits(JobContext job) throws IOException {
        int maps = job.getConfiguration().getInt(MAPS, 1);
        if (maps < 1) {
            throw new IOException(MRJobConfig.NUM_MAPS + " must be at least 1.");
        }
        job.getConfiguration().setInt(MRJobConfig.NUM_MAPS, maps);
        return super.getSplits(job);
    }

    /** Hadoop would look for the driver on its own class path, and so miss the one in the job's jar. */
    @Override
    public Connection createConnection() {
        String url = getConf().get(DBConfiguration.URL_PROPERTY);
        Properties settings = new Properties();
        if (url.matches("jdbc:h2:(?!mem:|tcp:|ssl:).*")) {
            // A file may have many readers but only one writer. And a mistyped path would create an empty database.
            settings.setProperty("ACCESS_MODE_DATA", "r");
            settings.setProperty("IFEXISTS", "TRUE");
        }
        try {
            Class.forName(getConf().get(DBConfiguration.DRIVER_CLASS_PROPERTY));
            Connection opened = DriverManager.getConnection(url, settings);
            opened.setAutoCommit(false);
            return opened;
        } catch (ClassNotFoundException | SQLException e) {
            throw new IllegalStateException("Cannot open the database.", e);
        }
    }
}
