package org.splitlab.cli.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.ImportSpec;
import org.splitlab.dbimport.TableOutput;
import org.splitlab.dbimport.csv.CsvOutput;
import org.splitlab.dbimport.parquet.ParquetOutput;
import org.splitlab.jobs.UserPaths;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.ISetter;
import picocli.CommandLine.Model.UnmatchedArgsBinding;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import picocli.CommandLine.Unmatched;

/** The options of {@code import}. The names are Sqoop's. */
final class ImportOptions {
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:0x(\\p{XDigit}{1,2})|0([0-7]{0,3})|([tnr\\\\]))");

    @Mixin
    private TableOptions table = new TableOptions();

    @Option(names = "--target-dir", paramLabel = "DIR", description = "A new directory for the output. Required.")
    private @Nullable String target;

    @Option(
            names = {"--overwrite", "--delete-target-dir"},
            description = "Replace an earlier output, once the new one is complete.")
    private boolean overwrite;

    @Option(
            names = "--fields-terminated-by",
            paramLabel = "CHAR",
            description = "The CSV delimiter, such as ';' or '\\t'. Default: a comma.")
    private @Nullable String delimiterOption;

    @Option(
            names = "--null-string",
            paramLabel = "TEXT",
            description = "What stands for NULL in CSV, in every column. Default: nothing.")
    private @Nullable String nullOption;

    @Option(names = "--null-non-string", hidden = true)
    private @Nullable String otherNullText;

    @Option(names = "--header", description = "Begin each CSV file with the column names.")
    private boolean header;

    @Option(names = "--as-textfile", hidden = true)
    private boolean text;

    @Option(names = "--as-parquetfile", description = "Write Parquet in place of CSV.")
    private boolean parquet;

    @Option(
            names = {"--compress", "-z"},
            description = "Compress with gzip. Without it, CSV is plain and Parquet uses Snappy.")
    private boolean compress;

    @Option(
            names = "--validate",
            description = "Read the files back, and compare their rows with one unsplit read of the source.")
    private boolean validate;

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

    TableOptions table() {
        return table;
    }

    /** Refuses a command line that makes no sense, before any work is spent on it. */
    void check() {
        if (!unknown.isEmpty()) {
            throw SqoopFlags.refuse(unknown.get(0));
        }
        if (parquet && (text || header || delimiterOption != null || nullOption != null)) {
            throw new UsageException(
                    "--as-parquetfile goes with none of the CSV options: --as-textfile, --header, --fields-terminated-by and --null-string.");
        }
        if (otherNullText != null && !otherNullText.equals(nullOption)) {
            throw new UsageException(
                    "--null-non-string can't differ from --null-string, which holds for every column. Use --null-string.");
        }
        target();
        output();
    }

    ImportSpec toSpec() {
        return new ImportSpec(table.toInput(), output(), target(), overwrite, compress, validate);
    }

    private Path target() {
        if (target == null) {
            throw new UsageException("Name a directory for the output with --target-dir DIR.");
        }
        return UserPaths.parse(target);
    }

    /** Each {@link TableOutput} is registered here, under its flag. */
    private TableOutput output() {
        return parquet ? new ParquetOutput() : csv();
    }

    private CsvOutput csv() {
        String delimiter = unescape(Objects.toString(delimiterOption, ","));
        String nullText = unescape(Objects.toString(nullOption, ""));
        if (!delimiter.matches("[\\x01-\\x7f&&[^\"\\r\\n]]")) {
            throw new UsageException(
                    "--fields-terminated-by takes one ASCII character other than a quote or a line break, such as ';' or '\\t'.");
        }
        if (nullText.contains(delimiter) || !nullText.matches("[^\"\\r\\n\\x00]*")) {
            throw new UsageException("--null-string can't hold the delimiter, a quote or a line break.");
        }
        return new CsvOutput(delimiter.charAt(0), nullText, header);
    }

    /** Sqoop's escapes: {@code \t}, {@code \001}, {@code \0x01} and {@code \\}. */
    private static String unescape(String option) {
        return ESCAPE.matcher(option)
                .replaceAll(escape -> Matcher.quoteReplacement(
                        escape.group(3) != null
                                ? escape.group().translateEscapes()
                                : Character.toString(
                                        escape.group(1) != null
                                                ? Integer.parseInt(escape.group(1), 16)
                                                : Integer.parseInt("0" + escape.group(2), 8))));
    }
}
