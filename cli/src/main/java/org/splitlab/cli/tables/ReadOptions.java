package org.splitlab.cli.tables;

import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.DatabaseInput;
import org.splitlab.formats.jdbc.JdbcSettings;
import org.splitlab.messages.SettingKey;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Option;

/** The options on how a database is read, whichever its tables. */
final class ReadOptions {
    @SettingKey(JdbcSettings.MAPS)
    @Option(
            names = {"-m", "--num-mappers"},
            paramLabel = "N",
            description = "The number of maps. Default: mapreduce.job.maps, or " + JdbcSettings.DEFAULT_MAPS + ".")
    private @Nullable Integer maps;

    @Option(names = "--fetch-size", paramLabel = "ROWS", description = "The rows to fetch at a time.")
    private @Nullable Integer fetchSize;

    @SettingKey(JdbcSettings.ROW_SECURITY)
    @Option(
            names = "--enable-row-security",
            description = "On PostgreSQL, read only the rows that a security policy shows, and don't refuse the table.")
    private boolean rowSecurity;

    DatabaseInput applyTo(DatabaseInput login) {
        checkRange("-m", maps, JdbcSettings.MAX_MAPS);
        checkRange("--fetch-size", fetchSize, Integer.MAX_VALUE);
        return new DatabaseInput(
                login.url(), login.driver(), login.username(), login.password(), maps, fetchSize, rowSecurity);
    }

    private static void checkRange(String option, @Nullable Integer value, int most) {
        if (value != null && (value < 1 || value > most)) {
            throw new UsageException(option + " must be from 1 to " + most + ", not " + value + ".");
        }
    }
}
