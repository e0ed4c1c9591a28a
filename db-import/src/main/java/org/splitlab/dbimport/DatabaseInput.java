package org.splitlab.dbimport;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.jdbc.Database;
import org.splitlab.formats.jdbc.JdbcSettings;
import org.splitlab.formats.jdbc.Selection;
import org.splitlab.formats.jdbc.connection.JdbcUrl;

/**
 * Which database to read, and with how many maps. Where a component is null, the job's {@link JdbcSettings} or their
 * defaults apply.
 *
 * @param url a JDBC URL, which may hold a password
 * @param rowSecurity whether to accept only the rows that PostgreSQL's row-level security shows
 */
public record DatabaseInput(
        String url,
        @Nullable String driver,
        @Nullable String username,
        PasswordSource password,
        @Nullable Integer maps,
        @Nullable Integer fetchSize,
        boolean rowSecurity) {

    /** With no login, and the default for all else. */
    public static DatabaseInput of(String url) {
        return new DatabaseInput(url, null, null, PasswordSource.NONE, null, null, false);
    }

    public TableInput select(Selection selection, JdbcSettings.@Nullable SplitMode splitMode) {
        return new TableInput(url, driver, username, password, selection, maps, splitMode, fetchSize, rowSecurity);
    }

    /** Reads the password, and names the database in the job. */
    public void configure(Job job) throws IOException {
        Configuration conf = job.getConfiguration();
        if (maps != null) {
            conf.setInt(JdbcSettings.MAPS, maps);
        }
        if (fetchSize != null) {
            conf.setInt(JdbcSettings.FETCH_SIZE, fetchSize);
        }
        if (rowSecurity) {
            conf.setBoolean(JdbcSettings.ROW_SECURITY, true);
        }
        Database.configure(job, url, driver, username, password.read(conf));
    }

    /** Without a password that the URL holds. */
    @Override
    public String toString() {
        return JdbcUrl.parse(url).text();
    }
}
