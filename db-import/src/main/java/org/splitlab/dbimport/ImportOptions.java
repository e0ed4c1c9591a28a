package org.splitlab.dbimport;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.splitlab.jobs.UserPaths;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.ISetter;
import picocli.CommandLine.Model.UnmatchedArgsBinding;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import picocli.CommandLine.Unmatched;

/** The options of an import, shared by the {@code import} command and {@link ImportTool}. */
public final class ImportOptions {
    @Mixin
    private TableOptions table = new TableOptions();

    @Option(names = "--target-dir", paramLabel = "DIR", description = "A new directory for the result. Required.")
    private @Nullable String target;

    @Option(
            names = {"--overwrite", "--delete-target-dir"},
            description = "Replace an earlier result, once the new one is complete.")
    boolean overwrite;

    @Option(
            names = "--fields-terminated-by",
            paramLabel = "CHAR",
            description = "The CSV delimiter, such as ';' or '\\t'. Default: a comma.")
    private @Nullable String delimiter;

    @Option(
            names = "--null-string",
            paramLabel = "TEXT",
            description = "What stands for NULL in CSV, in every column. Default: nothing.")
    private @Nullable String nullText;

    @Option(names = "--null-non-string", hidden = true)
    private @Nullable String otherNullText;

    @Option(names = "--header", description = "Begin each CSV file with the column names.")
    boolean header;

    @Option(names = "--as-textfile", hidden = true)
    private boolean text;

    @Option(names = "--as-parquetfile", description = "Write Parquet in place of CSV.")
    boolean parquet;

    @Option(
            names = {"--compress", "-z"},
            description = "Compress with gzip. Without it, CSV is plain and Parquet uses Snappy.")
    boolean compress;

    @Option(
            names = "--validate",
            description = "Read the files back, and compare their rows with one unsplit read of the source.")
    boolean validate;

    @Unmatched
    private List<String> unknown = new ArrayList<>();

    /** Picocli fills an {@code @Unmatched} field of a command, but not one of a mixin. */
    @Spec(Spec.Target.MIXEE)
    void collectUnknownOf(CommandSpec command) {
        command.addUnmatchedArgsBinding(UnmatchedArgsBinding.forStringArrayConsumer(new ISetter() {
            @Override
            public <T> @Nullable T set(@Nullable T words) {
                unknown = words instanceof String[] given ? List.of(given) : List.of();
                return words;
            }
        }));
    }

    public TableOptions table() {
        return table;
    }

    /** Refuses a command line that makes no sense, before any work is spent on it. */
    public void check() {
        if (!unknown.isEmpty()) {
            throw SqoopFlags.refuse(unknown.get(0));
        }
        if (parquet && (text || header || delimiter != null || nullText != null)) {
            throw new UsageException(
                    "--as-parquetfile goes with none of the CSV options: --as-textfile, --header, --fields-terminated-by and --null-string.");
        }
        if (otherNullText != null && !otherNullText.equals(nullText)) {
            throw new UsageException(
                    "--null-non-string can't differ from --null-string, which holds for every column. Use --null-string.");
        }
        target();
        csv();
    }

    Path target() {
        if (target == null) {
            throw new UsageException("Name a directory for the result with --target-dir DIR.");
        }
        return UserPaths.parse(target);
    }

    CsvStyle csv() {
        return CsvStyle.parse(Objects.toString(delimiter, ","), Objects.toString(nullText, ""), header);
    }
}
