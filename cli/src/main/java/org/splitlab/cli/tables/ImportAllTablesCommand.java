package org.splitlab.cli.tables;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.splitlab.cli.Action;
import org.splitlab.cli.Invocation;
import org.splitlab.cli.ProgressDisplay;
import org.splitlab.cli.Summary;
import org.splitlab.cli.plans.Report;
import org.splitlab.cli.plans.Table;
import org.splitlab.dbimport.schema.SchemaImportJob;
import org.splitlab.dbimport.schema.SchemaImportResult;
import org.splitlab.dbimport.schema.SchemaImportSpec;
import org.splitlab.formats.digest.RecordDigest;
import org.splitlab.formats.local.FileNames;
import org.splitlab.jobs.UserPaths;
import org.splitlab.messages.Numbers;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "import-all-tables",
        description = "Copy all tables of a schema in one job, from one snapshot.",
        abbreviateSynopsis = true,
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  splitlab import-all-tables --connect jdbc:h2:./shop --warehouse-dir shop/",
            "  splitlab import-all-tables --connect jdbc:postgresql://localhost/shop \\",
            "      --username ada -P --schema sales --exclude-tables cards,logins \\",
            "      --as-parquetfile --overwrite --warehouse-dir /user/hive/warehouse"
        })
public final class ImportAllTablesCommand implements Action {
    @Mixin
    private ConnectionOptions connection = new ConnectionOptions();

    @Mixin
    private SchemaOptions schema = new SchemaOptions();

    @Mixin
    private ReadOptions reading = new ReadOptions();

    @Option(
            names = "--warehouse-dir",
            paramLabel = "DIR",
            description = "Each table goes to DIR/TABLE. Nothing else in DIR is touched. Required.")
    private @Nullable String warehouse;

    @Option(
            names = {"--overwrite", "--delete-target-dir"},
            description = "Replace the tables' earlier directories, once all new ones are complete.")
    private boolean overwrite;

    @Mixin
    private OutputOptions output = new OutputOptions();

    @Option(names = "--validate", description = "Read the files back, and compare them with each table.")
    private boolean validate;

    @Mixin
    IgnoredOptions ignored = new IgnoredOptions();

    @Override
    public int run(Invocation invocation) throws IOException, InterruptedException {
        if (warehouse == null) {
            throw new UsageException("Name a directory for the tables with --warehouse-dir DIR.");
        }
        output.check();
        SchemaImportSpec spec = new SchemaImportSpec(
                schema.toInput(reading.applyTo(connection.toInput())),
                output.toOutput(),
                UserPaths.parse(warehouse),
                overwrite,
                output.compress(),
                validate);
        output.checkDdl(spec.warehouse());
        SchemaImportResult result;
        try (ProgressDisplay progress = invocation.progress("Importing")) {
            result = SchemaImportJob.run(invocation.configuration(), spec, progress);
        }
        report(invocation, result);
        return ExitCode.OK;
    }

    private void report(Invocation invocation, SchemaImportResult result) throws IOException {
        List<SchemaImportResult.Table> tables = result.tables();
        Summary summary = output.finish(
                        invocation,
                        result.output(),
                        tables.stream().map(SchemaImportResult.Table::written).toList(),
                        result.notices())
                .add("Tables", Numbers.grouped(tables.size()) + (result.oneSnapshot() ? ", from one snapshot" : ""))
                .put("tables", tables.stream().map(ImportAllTablesCommand::json).toList())
                .put("oneSnapshot", result.oneSnapshot());
        ImportCommand.addRows(summary, result.rowsPerMap(), result.bytes()).put("validated", validate);
        if (validate) {
            summary.add("Checked", "files and source have the same rows in each table");
        }
        if (!invocation.json()) {
            new Report().table(list(tables)).print(invocation.console().out(), false);
            invocation.console().out().println();
        }
        summary.print();
    }

    private static Table list(List<SchemaImportResult.Table> tables) {
        Table list =
                new Table(Table.text("Table"), Table.number("Rows"), Table.number("Files"), Table.text("Directory"));
        for (SchemaImportResult.Table table : tables) {
            String name = table.written().name();
            String directory = table.written().location().getName();
            list.add(List.of(
                    name,
                    Numbers.grouped(table.rows()),
                    Numbers.grouped(table.files()),
                    directory.equals(name) ? "" : directory));
        }
        return list;
    }

    private static Map<String, Object> json(SchemaImportResult.Table table) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("name", table.written().name());
        json.put("directory", table.written().location().getName());
        json.put("output", FileNames.show(table.written().location()));
        json.put("rows", table.rows());
        json.put("bytes", table.bytes());
        json.put("files", table.files());
        RecordDigest digest = table.validated();
        if (digest != null) {
            json.put("checksum", digest.hex());
        }
        return json;
    }
}
