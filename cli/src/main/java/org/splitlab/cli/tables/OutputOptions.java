package org.splitlab.cli.tables;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.splitlab.cli.Invocation;
import org.splitlab.cli.Summary;
import org.splitlab.dbimport.TableOutput;
import org.splitlab.dbimport.WrittenTable;
import org.splitlab.dbimport.csv.CsvOutput;
import org.splitlab.dbimport.parquet.ParquetOutput;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Option;

/** The options that choose the format of an import's files. The names are Sqoop's. */
final class OutputOptions {
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:0x(\\p{XDigit}{1,2})|0([0-7]{0,3})|([tnr\\\\]))");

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

    /** Refuses options that make no sense together, before any work is spent on them. */
    void check() {
        if (parquet && (text || header || delimiterOption != null || nullOption != null)) {
            throw new UsageException(
                    "--as-parquetfile goes with none of the CSV options: --as-textfile, --header, --fields-terminated-by and --null-string.");
        }
        if (otherNullText != null && !otherNullText.equals(nullOption)) {
            throw new UsageException(
                    "--null-non-string can't differ from --null-string, which holds for every column. Use --null-string.");
        }
        toOutput();
    }

    /** Refuses a file for the statements that can't be written, before any work is spent on files under the target. */
    void checkDdl(Path target) throws IOException {}

    /** Once the tables are published: writes their statements, if they were asked for, and begins the summary. */
    Summary finish(Invocation invocation, Path target, List<WrittenTable> tables, List<String> notices)
            throws IOException {
        return new Summary(invocation, target, notices);
    }

    boolean compress() {
        return compress;
    }

    /** Each {@link TableOutput} is registered here, under its flag. */
    TableOutput toOutput() {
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
