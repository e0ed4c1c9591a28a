package org.splitlab.cli.tables;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.HiveDelims;
import org.splitlab.dbimport.csv.CsvOutput;
import org.splitlab.dbimport.csv.TextOutput;
import org.splitlab.dbimport.csv.UnquotedOutput;
import org.splitlab.messages.SettingKey;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Option;

/** The options of text files, quoted as CSV or unquoted for Hive. The names are Sqoop's. */
final class TextOptions {
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:0x(\\p{XDigit}{1,2})|0([0-7]{0,3})|([tnr\\\\]))");

    /** Hive takes a digit for a character's number, and an escaped n or r for a line break. */
    private static final String HIVE_CHARACTER = "[\\x01-\\x7f&&[^\\p{Alnum}\\r\\n]]";

    @Option(
            names = "--fields-terminated-by",
            paramLabel = "CHAR",
            description = "The delimiter, such as ';', '\\t' or '\\001'. Default: a comma.")
    @SettingKey(CsvOutput.DELIMITER)
    private @Nullable String delimiterOption;

    @Option(
            names = "--null-string",
            paramLabel = "TEXT",
            description = "What stands for NULL, in every column. Default: nothing in CSV, and \\N in text for Hive.")
    @SettingKey(CsvOutput.NULL_TEXT)
    private @Nullable String nullOption;

    @Option(names = "--null-non-string", hidden = true)
    private @Nullable String otherNullText;

    @Option(names = "--header", description = "Begin each text file with the column names.")
    private boolean header;

    @Option(
            names = "--escaped-by",
            paramLabel = "CHAR",
            description = "Write text for Hive: no quotes, one line a row, and nothing lost. Usually '\\\\'.")
    @SettingKey(UnquotedOutput.ESCAPE)
    private @Nullable String escapeOption;

    @Option(
            names = "--hive-drop-import-delims",
            description = "Write text for Hive, and drop \\n, \\r and \\001 from its strings.")
    private boolean dropDelims;

    @Option(
            names = "--hive-delims-replacement",
            paramLabel = "TEXT",
            description = "The same, but put this in their place.")
    private @Nullable String replacement;

    /** CSV is quoted so anyway. */
    @Option(names = "--optionally-enclosed-by", hidden = true)
    private @Nullable String quote;

    @Option(names = "--as-textfile", hidden = true)
    private boolean text;

    boolean isAnyGiven() {
        return text
                || header
                || isForHive()
                || Stream.of(delimiterOption, nullOption, otherNullText, quote).anyMatch(Objects::nonNull);
    }

    /** Hive's own delimiter is a sign that the files are meant for it. */
    List<String> notices() {
        return !isForHive() && delimiter().equals("\001")
                ? List.of("These files are quoted CSV, in which Hive would keep the quotes, and end a row at each line"
                        + " break of a value. For Hive, add --escaped-by '\\\\' or --hive-drop-import-delims.")
                : List.of();
    }

    TextOutput toOutput() {
        if (quote != null && (isForHive() || !quote.matches("\\\\?\""))) {
            throw new UsageException(
                    "--optionally-enclosed-by takes only '\"', and only for CSV. Text for Hive has no quotes: leave it out.");
        }
        String delimiter = delimiter();
        String nullText = unescape(Objects.toString(nullOption, isForHive() ? "\\N" : ""));
        if (otherNullText != null && !unescape(otherNullText).equals(nullText)) {
            throw new UsageException(
                    "--null-non-string can't differ from --null-string, which holds for every column. Use --null-string.");
        }
        if (!delimiter.matches("[\\x01-\\x7f&&[^\"\\r\\n]]")) {
            throw new UsageException(
                    "--fields-terminated-by takes one ASCII character other than a quote or a line break, such as ';' or '\\t'.");
        }
        if (nullText.contains(delimiter) || !nullText.matches("[^\"\\r\\n\\x00]*")) {
            throw new UsageException("--null-string can't hold the delimiter, a quote or a line break.");
        }
        CsvOutput layout = new CsvOutput(delimiter.charAt(0), nullText, header);
        if (isForHive() && !delimiter.matches(HIVE_CHARACTER)) {
            throw new UsageException("In text for Hive, --fields-terminated-by can't be a letter or a digit.");
        }
        return isForHive() ? new UnquotedOutput(layout, escape(layout), hiveDelims()) : layout;
    }

    private boolean isForHive() {
        return escapeOption != null || dropDelims || replacement != null;
    }

    private String delimiter() {
        return unescape(Objects.toString(delimiterOption, ","));
    }

    private @Nullable Character escape(CsvOutput layout) {
        if (escapeOption == null) {
            return null;
        }
        String escape = unescape(escapeOption);
        if (!escape.matches(HIVE_CHARACTER) || escape.charAt(0) == layout.delimiter()) {
            throw new UsageException("--escaped-by takes one ASCII character other than the delimiter, a letter, a"
                    + " digit or a line break, such as '\\\\'.");
        }
        if (layout.nullText().endsWith(escape)) {
            throw new UsageException(
                    "--null-string can't end in the character of --escaped-by, which would hide the delimiter.");
        }
        return escape.charAt(0);
    }

    private @Nullable HiveDelims hiveDelims() {
        if (replacement == null) {
            return dropDelims ? new HiveDelims("") : null;
        }
        if (dropDelims) {
            throw new UsageException("Give either --hive-drop-import-delims or --hive-delims-replacement.");
        }
        if (StringUtils.containsAny(replacement, HiveDelims.CHARACTERS)) {
            throw new UsageException("--hive-delims-replacement can't hold \\n, \\r or \\001, which it replaces.");
        }
        return new HiveDelims(replacement);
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
