package org.splitlab.cli.tables;

import org.jspecify.annotations.Nullable;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Option;

/** {@code --schema}, which Sqoop takes after {@code --}. */
final class SchemaOption {
    @Option(
            names = "--schema",
            paramLabel = "NAME",
            description = "The schema of the tables; on MariaDB, the database. Default: the connection's own.")
    private @Nullable String schema;

    @Nullable
    String name() {
        if (schema != null && schema.isBlank()) {
            throw new UsageException("--schema is empty. Is a shell variable unset?");
        }
        return schema;
    }
}
