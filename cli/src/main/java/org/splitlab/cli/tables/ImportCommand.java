package org.splitlab.cli.tables;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.cli.Action;
import org.splitlab.cli.Invocation;
import org.splitlab.cli.ProgressDisplay;
import org.splitlab.cli.Summary;
import org.splitlab.dbimport.ImportJob;
import org.splitlab.dbimport.ImportResult;
import org.splitlab.dbimport.IncrementResult;
import org.splitlab.dbimport.IncrementalImportJob;
import org.splitlab.dbimport.SampleDatabase;
import org.splitlab.dbimport.incremental.IncrementSpec;
import org.splitlab.formats.digest.RecordDigest;
import org.splitlab.messages.ByteSize;
import org.splitlab.messages.Numbers;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;

@Command(
        name = "import",
        description = "Copy a table, view or query to CSV or Parquet, every row exactly once.",
        abbreviateSynopsis = true,
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  splitlab import --target-dir out/        # the shipped sample",
            "  splitlab import --connect jdbc:h2:./shop --table orders --target-dir out/",
            "  splitlab import --connect jdbc:postgresql://localhost/shop --username ada \\",
            "      -P --table sales.orders -m 8 --as-parquetfile --target-dir out/",
            "  splitlab import --connect jdbc:h2:./shop --table orders --target-dir out/ \\",
            "      --incremental append --check-column id      # every night"
        })
public final class ImportCommand implements Action {
    private static final int MAPS_SHOWN = 16;

    @Mixin
    private ImportOptions options = new ImportOptions();

    @Override
    public int run(Invocation invocation) throws IOException, InterruptedException {
        options.check();
        options.output().checkDdl(options.target());
        try (SampleDatabase sample = new SampleDatabase()) {
            if (!options.table().namesDatabase()) {
                invocation.console().notice("There is no --connect, so this imports the shipped H2 sample.");
                options.table().useSample(sample.url(), SampleDatabase.TABLE);
            }
            Optional<IncrementSpec> increment = options.increment();
            Summary summary;
            try (ProgressDisplay progress = invocation.progress("Importing")) {
                Configuration conf = invocation.configuration();
                summary = increment.isPresent()
                        ? summarize(
                                invocation, IncrementalImportJob.run(conf, options.toSpec(), increment.get(), progress))
                        : summarize(
                                invocation,
                                ImportJob.run(conf, options.toSpec(), progress),
                                "files and source have the same rows");
            }
            summary.print();
        }
        return ExitCode.OK;
    }

    private Summary summarize(Invocation invocation, IncrementResult result) throws IOException {
        Summary summary = summarize(invocation, result.imported(), "each new row is as the source has it");
        String lastValue = result.lastValue();
        return lastValue == null ? summary : summary.add("Up to", lastValue).put("lastValue", lastValue);
    }

    private Summary summarize(Invocation invocation, ImportResult result, String whatWasChecked) throws IOException {
        Summary summary =
                options.output().finish(invocation, result.output(), List.of(result.table()), result.notices());
        addRows(summary, result.rowsPerMap(), result.bytes());
        RecordDigest digest = result.validated();
        summary.put("validated", digest != null);
        if (digest != null) {
            summary.add("Checked", whatWasChecked + ", checksum " + digest.hex())
                    .put("checksum", digest.hex());
        }
        return summary;
    }

    static Summary addRows(Summary summary, List<Long> rowsPerMap, long bytes) {
        long rows = rowsPerMap.stream().mapToLong(Long::longValue).sum();
        return summary.add("Rows", Numbers.grouped(rows) + ", in " + ByteSize.format(bytes) + " of files")
                .add("Maps", Numbers.grouped(rowsPerMap.size()) + describeRowsPerMap(rowsPerMap))
                .put("rows", rows)
                .put("bytes", bytes)
                .put("maps", rowsPerMap.size())
                .put("rowsPerMap", rowsPerMap);
    }

    private static String describeRowsPerMap(List<Long> rowsPerMap) {
        if (rowsPerMap.size() == 1) {
            return ", of " + Numbers.count(rowsPerMap.get(0), "row");
        }
        return rowsPerMap.size() > MAPS_SHOWN
                ? ", of " + Numbers.grouped(Collections.min(rowsPerMap)) + " to "
                        + Numbers.grouped(Collections.max(rowsPerMap)) + " rows each (--json lists them)"
                : rowsPerMap.stream().map(Numbers::grouped).collect(joining(" + ", ", of ", " rows"));
    }
}
