package org.splitlab.formats.jdbc;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.connection.Drivers;
import org.splitlab.formats.jdbc.connection.JdbcUrl;
import org.splitlab.formats.jdbc.connection.Secrets;
import org.splitlab.formats.jdbc.connection.Session;
import org.splitlab.formats.jdbc.connection.SqlFailures;

/**
 * A job's way to its database. The URL, driver and user stand under the keys of {@link DBConfiguration}; passwords
 * travel in the job's credentials, which Hadoop writes to no configuration file.
 */
public final class Database {
    private Database() {}

    /**
     * Names the job's database. On a cluster, an H2 or SQLite file is also put in the distributed cache.
     *
     * @param driver a class name; null to take the driver on the class path that accepts the URL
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
        secure(job);
    }

    /** Moves passwords from the configuration, where {@link DBConfiguration#configureDB} puts them, to the credentials. */
    static void secure(JobContext job) throws IOException {
        Configuration conf = job.getConfiguration();
        JdbcUrl url = JdbcUrl.parse(url(conf));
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
        Dialect.of(url.text(), conf).prepareJob(url.text(), conf);
    }

    /** The database's URL, without its passwords. */
    public static String url(Configuration conf) throws InputException {
        String url = conf.getRaw(DBConfiguration.URL_PROPERTY);
        if (url == null) {
            throw new InputException("The job names no database. Call Database.configure before setInput.");
        }
        return url;
    }

    /**
     * Opens a connection in a read-only transaction, in UTC, on the job's {@link Snapshot} if it has one.
     *
     * @param conf the configuration of a job or of a task, which holds the credentials
     */
    public static Session connect(Configuration conf) throws IOException {
        Dialect dialect = Dialect.of(url(conf), conf);
        return new Session(open(conf, dialect), dialect, conf);
    }

    public static Connection open(Configuration conf, Dialect dialect) throws IOException {
        String url = url(conf);
        Properties properties = Secrets.load(conf);
        String username = conf.getRaw(DBConfiguration.USERNAME_PROPERTY);
        if (username != null) {
            properties.setProperty("user", username);
        }
        try {
            return dialect.connect(Drivers.find(conf, url), url, properties, conf);
        } catch (SQLException e) {
            throw SqlFailures.onConnect(url, e);
        }
    }
}
