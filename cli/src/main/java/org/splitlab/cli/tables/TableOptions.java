package org.splitlab.cli.tables;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.DatabaseInput;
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
    @Mixin
    private ConnectionOptions connection = new ConnectionOptions();

    @Option(names = "--table", paramLabel = "NAME", description = "A table or view, as you would write it in SQL.")
    private @Nullable String table;

    @SettingKey(DBConfiguration.INPUT_QUERY)
    @Option(
            names = {"--query", "-e"},
            paramLabel = "SQL",
            description = "A SELECT to read in place of a table. $CONDITIONS is optional.")
    private @Nullable String query;

    @SettingKey(DBConfiguration.INPUT_FIELD_NAMES_PROPERTY)
    @Option(names = "--columns", paramLabel = "A,B", description = "The columns to read. Default: those of SELECT *.")
    private @Nullable String columns;

    @Option(names = "--where", paramLabel = "SQL", description = "A condition on the rows.")
    private @Nullable String where;

    @SettingKey(DBConfiguration.INPUT_ORDER_BY_PROPERTY)
    @Option(
            names = "--split-by",
            paramLabel = "A,B",
            description = "The columns to split by. Default: the primary key.")
    private @Nullable String splitBy;

    @SettingKey(JdbcSettings.SPLIT_MODE)
    @Option(
            names = "--split-mode",
            paramLabel = "balanced|offset",
            description = "Nearly equal ranges (the default), or count/maps rows with the rest in the last.")
    private @Nullable SplitMode splitMode;

    @Mixin
    private ReadOptions reading = new ReadOptions();

    /** Whether {@code --connect} was given. */
    public boolean namesDatabase() {
        return connection.namesDatabase();
    }

    /** Whether {@code --table} or {@code --query} was given. */
    public boolean namesRows() {
        return table != null || query != null;
    }

    /** Stands in for {@code --connect}, and for {@code --table} unless a table or query was given. */
    public void useSample(String sampleUrl, String sampleTable) {
        connection.useSample(sampleUrl);
        table = namesRows() ? table : sampleTable;
    }

    /** The name from which {@code --warehouse-dir} makes a directory. */
    String unquotedTable() {
        if (query != null) {
            throw new UsageException("A --query has no name for its directory in --warehouse-dir. Use --target-dir.");
        }
        try {
            return SqlIdentifiers.unquote(
                    !namesDatabase() && table == null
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
        return reading.applyTo(connection.toInput()).select(selection(), splitMode);
    }

    /** For all tables of the database. */
    public DatabaseInput toDatabase() {
        if (Stream.of(columns, where, splitBy, splitMode).anyMatch(Objects::nonNull)) {
            throw new UsageException(
                    "--columns, --where, --split-by and --split-mode go only with --table or --query.");
        }
        return reading.applyTo(connection.toInput());
    }
}
