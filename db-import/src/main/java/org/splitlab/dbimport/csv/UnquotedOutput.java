package org.splitlab.dbimport.csv;

import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.HiveDelims;
import org.splitlab.dbimport.read.RowBatch;
import org.splitlab.dbimport.validation.CanonicalRows;
import org.splitlab.dbimport.validation.CanonicalText;
import org.splitlab.dbimport.validation.Fields;
import org.splitlab.formats.jdbc.types.ValueType;

/**
 * Text as Hive's {@code LazySimpleSerDe} reads it: one line a row, no quotes, and binary columns in Base64. A value that
 * Hive would read as another fails the import.
 *
 * @param layout the delimiter, the text for NULL and the header
 * @param escape an ASCII character other than the delimiter, a letter, a digit or a line break; null for none
 * @param hiveDelims null to keep them
 */
public record UnquotedOutput(
        CsvOutput layout,
        @Nullable Character escape,
        @Nullable HiveDelims hiveDelims) implements TextOutput {
    public static final String ESCAPE = "splitlab.import.text.escape";

    static UnquotedOutput from(Configuration conf) {
        int escape = conf.getInt(ESCAPE, 0);
        return new UnquotedOutput(
                CsvOutput.from(conf),
                escape == 0 ? null : (char) escape,
                HiveDelims.from(conf).orElse(null));
    }

    @Override
    public void configure(Configuration conf) {
        layout.configure(conf);
        conf.setInt(ESCAPE, escape == null ? 0 : escape);
        if (hiveDelims != null) {
            hiveDelims.configure(conf);
        }
    }

    @Override
    public Map<String, String> description() {
        Map<String, String> description = new HashMap<>(layout.description());
        description.put("file format", "unquoted text");
        if (escape != null) {
            description.put("escape character", escape.toString());
        }
        if (hiveDelims != null) {
            String replacement = hiveDelims.replacement();
            description.put(
                    "treatment of Hive's delimiters", replacement.isEmpty() ? "drop" : "replace with " + replacement);
        }
        return description;
    }

    @Override
    public Class<? extends RowBatch> batchClass() {
        return UnquotedBatch.class;
    }

    @Override
    public void parse(InputStream text, Fields fields) throws IOException {
        new UnquotedReadBack(this, fields).read(text);
    }

    @Override
    public void readBack(Path file, Configuration conf, CanonicalRows rows) throws IOException {
        parse(file, conf, new Fields() {
            @Override
            public void add(@Nullable String text) {
                rows.add(
                        text != null && rows.nextIs(ValueType.BINARY)
                                ? CanonicalText.of(Base64.getDecoder().decode(text))
                                : text);
            }

            @Override
            public void endRow() {
                rows.endRow();
            }
        });
    }
}
