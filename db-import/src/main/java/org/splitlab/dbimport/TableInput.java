package org.splitlab.dbimport;

import java.io.IOException;
import org.apache.hadoop.mapreduce.Job;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.read.ValueBatch;
import org.splitlab.formats.jdbc.BalancedDBInputFormat;
import org.splitlab.formats.jdbc.JdbcSettings;
import org.splitlab.formats.jdbc.JdbcSettings.SplitMode;
import org.splitlab.formats.jdbc.Selection;
import org.splitlab.formats.jdbc.connection.JdbcUrl;

/**
 * Which database and rows to read, and how to split them. Where a component is null, the job's {@link JdbcSettings} or
 * their defaults apply.
 *
 * @param url a JDBC URL, which may hold a password: show and store {@link #urlWithoutSecrets} instead
 * @param rowSecurity whether to accept only the rows that PostgreSQL's row-level security shows
 */
public record TableInput(
        String url,
        @Nullable String driver,
        @Nullable String username,
        PasswordSource password,
        Selection selection,
        @Nullable Integer maps,
        @Nullable SplitMode splitMode,
        @Nullable Integer fetchSize,
        boolean rowSecurity) {

    /** With no login, and the default for all else. */
    public static TableInput of(String url, Selection selection) {
        return DatabaseInput.of(url).select(selection, null);
    }

    public String urlWithoutSecrets() {
        return JdbcUrl.parse(url).text();
    }

    /** Reads the password, and sets the job up for {@link BalancedDBInputFormat}. The caller may name another row class. */
    public void configure(Job job) throws IOException {
        if (splitMode != null) {
            job.getConfiguration().setEnum(JdbcSettings.SPLIT_MODE, splitMode);
        }
        new DatabaseInput(url, driver, username, password, maps, fetchSize, rowSecurity).configure(job);
        BalancedDBInputFormat.setInput(job, ValueBatch.class, selection);
    }

    /** Without a password that the URL holds. */
    @Override
    public String toString() {
        return selection + " of " + urlWithoutSecrets();
    }
}
