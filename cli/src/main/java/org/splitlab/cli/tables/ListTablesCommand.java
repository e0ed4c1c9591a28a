package org.splitlab.cli.tables;

import java.io.IOException;
import java.util.List;
import org.splitlab.cli.Action;
import org.splitlab.cli.Invocation;
import org.splitlab.dbimport.schema.SourceTable;
import org.splitlab.formats.jdbc.sql.Schema;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;

@Command(
        name = "list-tables",
        description = "List the tables that import-all-tables would copy.",
        abbreviateSynopsis = true,
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  splitlab list-tables --connect jdbc:h2:./shop",
            "  splitlab list-tables --connect jdbc:postgresql://localhost/shop \\",
            "      --username ada -P --schema sales"
        })
public final class ListTablesCommand implements Action {
    @Mixin
    private ConnectionOptions connection = new ConnectionOptions();

    @Mixin
    private SchemaOptions schema = new SchemaOptions();

    record Json(String schema, List<String> tables) {}

    @Override
    public int run(Invocation invocation) throws IOException {
        Schema found = schema.toInput(connection.toInput()).list(invocation.configuration());
        found.notices().forEach(notice -> invocation.console().notice(SourceTable.printable(notice)));
        if (invocation.json()) {
            invocation.console().json(new Json(found.name(), found.tables()));
        } else {
            found.tables().forEach(table -> invocation.console().out().println(SourceTable.printable(table)));
        }
        return ExitCode.OK;
    }
}
