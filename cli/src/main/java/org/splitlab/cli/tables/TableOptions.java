package org.splitlab.cli.tables;

import static java.util.Objects.requireNonNull;

import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.SampleDatabase;
import org.splitlab.dbimport.TableInput;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.JdbcSettings;
import org.splitlab.formats.jdbc.JdbcSettings.SplitMode;
import org.splitlab.formats.jdbc.Selection;
import org.splitlab.formats.jdbc.sql.SqlIdentifiers;
import org.splitlab.messages.SettingKey;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that name a database, the rows to read and how to split them. The names are Sqoop's. */
public final class TableOptions {
    @Option(
            names = "--connect",
            paramLabel = "URL",
            description = "A JDBC URL, such as jdbc:h2:./shop or jdbc:postgresql://host/shop.")
    private @Nullable String url;

    @SettingKey(DBConfiguration.DRIVER_CLASS_PROPERTY)
    @Option(
            names = "--driver",
            paramLabel = "CLASS",
            description = "The JDBC driver. Default: the one that accepts the URL.")
    private @Nullable String driver;

    @SettingKey(DBConfiguration.USERNAME_PROPERTY)
    @Option(names = "--username", paramLabel = "NAME", description = "The database user. Default: none is sent.")
    private @Nullable String username;

    @Mixin
    private PasswordOptions password = new PasswordOptions();

    @Option(names = "--table", paramLabel = "NAME", description = "A table or view, as you would write it in SQL.")
    private @Nullable String table;

    @SettingKey(DBConfiguration.INPUT_QUERY)
    @Option(
            names = {"--query", "-e"},
            paramLabel = "SQL",
            description = "A SELECT to read in place of a table. $CONDITIONS is optional.")
    private @Nullable String query;

    @Option(names = "--columns", paramLabel = "A,B", description = "The columns to read. Default: all.")
    private @Nullable String columns;

    @Option(names = "--where", paramLabel = "SQL", description = "A condition on the rows.")
    private @Nullable String where;

    @SettingKey(DBConfiguration.INPUT_ORDER_BY_PROPERTY)
    @Option(
            names = "--split-by",
            paramLabel = "A,B",
            description = "The columns to split by. Default: the primary key.")
    private @Nullable String splitBy;

    @SettingKey(JdbcSettings.MAPS)
    @Option(
            names = {"-m", "--num-mappers"},
            paramLabel = "N",
            description = "The number of maps. Default: mapreduce.job.maps, or " + JdbcSettings.DEFAULT_MAPS + ".")
    private @Nullable Integer maps;

    @SettingKey(JdbcSettings.SPLIT_MODE)
    @Option(
            names = "--split-mode",
            paramLabel = "balanced|offset",
            description = "Nearly equal ranges (the default), or count/maps rows with the rest in the last.")
    private @Nullable SplitMode splitMode;

    @Option(names = "--fetch-size", paramLabel = "ROWS", description = "The rows to fetch at a time.")
    private @Nullable Integer fetchSize;

    @SettingKey(JdbcSettings.ROW_SECURITY)
    @Option(
            names = "--enable-row-security",
            description = "On PostgreSQL, read only the rows that a security policy shows, and don't refuse the table.")
    private boolean rowSecurity;

    /** Whether {@code --connect} was given. */
    public boolean namesDatabase() {
        return url != null;
    }

    /** Whether {@code --table} or {@code --query} was given. */
    public boolean namesRows() {
        return table != null || query != null;
    }

    /** Stands in for {@code --connect}, and for {@code --table} unless a table or query was given. */
    public void useSample(String sampleUrl, String sampleTable) {
        url = sampleUrl;
        table = namesRows() ? table : sampleTable;
    }

    /** The name from which {@code --warehouse-dir} makes a directory. */
    String unquotedTable() {
        if (query != null) {
            throw new UsageException("A --query has no name for its directory in --warehouse-dir. Use --target-dir.");
        }
        try {
            return SqlIdentifiers.unquote(
                    url == null && table == null
                            ? SampleDatabase.TABLE
                            : requireNonNull(selection().table()));
        } catch (InputException e) {
            throw new UsageException("--table: " + e.getMessage());
        }
    }

    private Selection selection() {
        if ((table == null) == (query == null)) {
            throw new UsageException(
                    table == null
                            ? "Name the rows to read with --table or --query."
                            : "Give --table or --query, not both.");
        }
        if (Stream.of(table, query, columns, where, splitBy).anyMatch(text -> text != null && text.isBlank())) {
            throw new UsageException(
                    "--table, --query, --columns, --where or --split-by is empty. Is a shell variable unset?");
        }
        return new Selection(table, query, columns, where, splitBy);
    }

    public TableInput toInput() {
        String address = requiredUrl();
        Selection selection = selection();
        checkRange("-m", maps, JdbcSettings.MAX_MAPS);
        checkRange("--fetch-size", fetchSize, Integer.MAX_VALUE);
        return new TableInput(
                address, driver, username, password.source(), selection, maps, splitMode, fetchSize, rowSecurity);
    }

    private String requiredUrl() {
        if (url == null) {
            throw new UsageException("Name the database with --connect URL.");
        }
        return url;
    }

    private static void checkRange(String option, @Nullable Integer value, int most) {
        if (value != null && (value < 1 || value > most)) {
            throw new UsageException(option + " must be from 1 to " + most + ", not " + value + ".");
        }
    }
}
