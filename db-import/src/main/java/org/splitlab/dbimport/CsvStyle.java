package org.splitlab.dbimport;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.messages.UsageException;

/** The choices within PostgreSQL's {@code COPY ... CSV}, whose rules of quoting we follow. */
record CsvStyle(char delimiter, String nullText, boolean header) {

    private static final String DELIMITER = "splitlab.import.csv.delimiter";
    private static final String NULL_TEXT = "splitlab.import.csv.null";
    private static final String HEADER = "splitlab.import.csv.header";
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:0x(\\p{XDigit}{1,2})|0([0-7]{0,3})|([tnr\\\\]))");

    /** Reads the options with Sqoop's escapes: {@code \t}, {@code \001}, {@code \0x01} and {@code \\}. */
    static CsvStyle parse(String delimiterOption, String nullOption, boolean header) {
        String delimiter = unescape(delimiterOption);
        String nullText = unescape(nullOption);
        if (!delimiter.matches("[\\x01-\\x7f&&[^\"\\r\\n]]")) {
            throw new UsageException(
                    "--fields-terminated-by takes one ASCII character other than a quote or a line break, such as ';' or '\\t'.");
        }
        if (nullText.contains(delimiter) || !nullText.matches("[^\"\\r\\n\\x00]*")) {
            throw new UsageException("--null-string can't hold the delimiter, a quote or a line break.");
        }
        return new CsvStyle(delimiter.charAt(0), nullText, header);
    }

    static CsvStyle from(Configuration conf) {
        return new CsvStyle(
                (char) conf.getInt(DELIMITER, ','),
                URLDecoder.decode(conf.get(NULL_TEXT, ""), UTF_8),
                conf.getBoolean(HEADER, false));
    }

    /** Encoded, since a job's XML file can hold no control character. */
    void storeIn(Configuration conf) {
        conf.setInt(DELIMITER, delimiter);
        conf.set(NULL_TEXT, URLEncoder.encode(nullText, UTF_8));
        conf.setBoolean(HEADER, header);
    }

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
