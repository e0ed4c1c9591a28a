package org.splitlab.formats.jdbc;

import java.io.IOException;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.jdbc.connection.Connections;
import org.splitlab.formats.jdbc.connection.JdbcUrl;
import org.splitlab.formats.jdbc.connection.Secrets;
import org.splitlab.formats.jdbc.dialects.Dialects;

/**
 * Names a job's database, as {@link DBConfiguration#configureDB} does. The URL, driver and user go under the same keys,
 * but passwords travel in the job's credentials, which Hadoop doesn't write to {@code job.xml}.
 */
public final class Database {
    private Database() {}

    /**
     * Call it before {@code setInput}. On a cluster, an H2 or SQLite file is also put in the distributed cache.
     *
     * @param driver a class name; null to take the driver on the class path that accepts the URL
     * @param username null to send none
     * @param password null to send none, or if the URL holds it
     */
    public static void configure(
            Job job, String url, @Nullable String driver, @Nullable String username, @Nullable String password)
            throws IOException {
        Configuration conf = job.getConfiguration();
        Secrets.forget(conf);
        conf.set(DBConfiguration.URL_PROPERTY, url);
        if (driver != null) {
            conf.set(DBConfiguration.DRIVER_CLASS_PROPERTY, driver);
        }
        if (username != null) {
            conf.set(DBConfiguration.USERNAME_PROPERTY, username);
        }
        if (password != null) {
            conf.set(DBConfiguration.PASSWORD_PROPERTY, password);
        }
        prepare(job);
    }

    /** Moves passwords from the configuration to the credentials, and makes the database reachable for the tasks. */
    static void prepare(JobContext job) throws IOException {
        Configuration conf = job.getConfiguration();
        JdbcUrl url = JdbcUrl.parse(Connections.url(conf));
        Properties secrets = Secrets.load(conf);
        secrets.putAll(url.secrets());
        String password = conf.getRaw(DBConfiguration.PASSWORD_PROPERTY);
        if (password != null) {
            secrets.setProperty("password", password);
            conf.unset(DBConfiguration.PASSWORD_PROPERTY);
        }
        conf.set(DBConfiguration.URL_PROPERTY, url.text());
        if (!secrets.isEmpty()) {
            Secrets.store(job, secrets);
        }
        Dialects.of(conf).prepareJob(url.text(), conf);
    }
}
