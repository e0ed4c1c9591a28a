package org.splitlab.cli.tables;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.fs.Path;
import org.splitlab.cli.Invocation;
import org.splitlab.cli.Summary;
import org.splitlab.dbimport.TableOutput;
import org.splitlab.dbimport.WrittenTable;
import org.splitlab.dbimport.ddl.DdlFile;
import org.splitlab.dbimport.parquet.ParquetOutput;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that choose the format of an import's files, and ask for their statement. */
final class OutputOptions {
    @Mixin
    private TextOptions text = new TextOptions();

    @Option(names = "--as-parquetfile", description = "Write Parquet in place of CSV.")
    private boolean parquet;

    @Option(
            names = {"--compress", "-z"},
            description = "Compress with gzip. Without it, text is plain and Parquet uses Snappy.")
    private boolean compress;

    @Mixin
    private DdlOptions ddl = new DdlOptions();

    /** Refuses options that make no sense together, before any work is spent on them. */
    void check() {
        if (parquet && text.isAnyGiven()) {
            throw new UsageException("--as-parquetfile goes with none of the CSV options: --as-textfile, --header,"
                    + " --fields-terminated-by, --null-string, --escaped-by, --hive-drop-import-delims and"
                    + " --hive-delims-replacement. Parquet holds any value without them.");
        }
        toOutput();
    }

    /** Refuses a file for the statements that can't be written, before any work is spent on files under the target. */
    void checkDdl(Path target) throws IOException {
        ddl.check(toOutput(), target);
    }

    /** Once the tables are published: writes their statements, if they were asked for, and begins the summary. */
    Summary finish(Invocation invocation, Path target, List<WrittenTable> tables, List<String> notices)
            throws IOException {
        List<String> all = new ArrayList<>(notices);
        all.addAll(text.notices());
        Optional<DdlFile> file = ddl.toFile(toOutput());
        if (file.isEmpty()) {
            return new Summary(invocation, target, all);
        }
        all.addAll(file.get().write(tables, invocation.console()::reword));
        String path = file.get().path().toString();
        return new Summary(invocation, target, all).add("DDL", path).put("ddl", path);
    }

    boolean compress() {
        return compress;
    }

    /** Each {@link TableOutput} is registered here, under its flag. */
    TableOutput toOutput() {
        return parquet ? new ParquetOutput() : text.toOutput();
    }
}
