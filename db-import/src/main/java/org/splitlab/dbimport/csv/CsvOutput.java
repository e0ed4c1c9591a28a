package org.splitlab.dbimport.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.splitlab.dbimport.read.RowBatch;
import org.splitlab.dbimport.validation.CanonicalRows;
import org.splitlab.dbimport.validation.Fields;

/**
 * CSV, quoted as by PostgreSQL's {@code COPY ... CSV}.
 *
 * @param delimiter an ASCII character other than a quote or a line break
 * @param nullText what stands for NULL, which holds none of those three
 * @param header whether each file begins with the column names
 */
public record CsvOutput(char delimiter, String nullText, boolean header) implements TextOutput {
    public static final String DELIMITER = "splitlab.import.csv.delimiter";
    public static final String NULL_TEXT = "splitlab.import.csv.null";
    private static final String HEADER = "splitlab.import.csv.header";

    static CsvOutput from(Configuration conf) {
        return new CsvOutput(
                (char) conf.getInt(DELIMITER, ','),
                URLDecoder.decode(conf.get(NULL_TEXT, ""), UTF_8),
                conf.getBoolean(HEADER, false));
    }

    /** The text is encoded, since a job's XML file can hold no control character. */
    @Override
    public void configure(Configuration conf) {
        conf.setInt(DELIMITER, delimiter);
        conf.set(NULL_TEXT, URLEncoder.encode(nullText, UTF_8));
        conf.setBoolean(HEADER, header);
    }

    @Override
    public Map<String, String> description() {
        return Map.of(
                "file format",
                "CSV",
                "delimiter",
                String.valueOf(delimiter),
                "text for NULL",
                nullText,
                "header",
                header ? "yes" : "no");
    }

    @Override
    public Class<? extends RowBatch> batchClass() {
        return CsvBatch.class;
    }

    @Override
    public void readBack(Path file, Configuration conf, CanonicalRows rows) throws IOException {
        parse(file, conf, rows);
    }

    @Override
    public void parse(InputStream text, Fields fields) throws IOException {
        new CsvReadBack(this, fields).read(text);
    }
}
