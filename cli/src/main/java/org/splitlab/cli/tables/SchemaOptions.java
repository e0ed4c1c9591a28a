package org.splitlab.cli.tables;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.DatabaseInput;
import org.splitlab.dbimport.schema.SchemaInput;
import org.splitlab.messages.SettingKey;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Option;

/** The options that pick the tables of {@code import-all-tables}. */
public final class SchemaOptions {
    @Option(
            names = "--schema",
            paramLabel = "NAME",
            description = "The schema of the tables; on MariaDB, the database. Default: the connection's own.")
    private @Nullable String schema;

    @SettingKey(SchemaInput.EXCLUDED)
    @Option(
            names = "--exclude-tables",
            paramLabel = "A,B",
            description = "Tables to leave out. A name that is no table's is refused.")
    private List<String> excluded = new ArrayList<>();

    public boolean isGiven() {
        return schema != null || !excluded.isEmpty();
    }

    public SchemaInput toInput(DatabaseInput database) {
        if (schema != null && schema.isBlank()) {
            throw new UsageException("--schema is empty. Is a shell variable unset?");
        }
        if (excluded.stream().anyMatch(String::isBlank)) {
            throw new UsageException("--exclude-tables is empty. Is a shell variable unset?");
        }
        return new SchemaInput(database, schema, excluded);
    }
}
