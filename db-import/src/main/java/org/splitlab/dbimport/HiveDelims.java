package org.splitlab.dbimport;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;

/**
 * The wish to take Hive's default delimiters out of all text: line feed, carriage return and {@code \001}.
 *
 * @param replacement what stands for each; empty to drop them
 */
public record HiveDelims(String replacement) {
    public static final String DROP = "splitlab.import.hive.delims.drop";
    public static final String REPLACEMENT = "splitlab.import.hive.delims.replacement";
    public static final String CHARACTERS = "\n\r\001";

    public static Optional<HiveDelims> from(Configuration conf) {
        return conf.getBoolean(DROP, false)
                ? Optional.of(new HiveDelims(URLDecoder.decode(conf.get(REPLACEMENT, ""), UTF_8)))
                : Optional.empty();
    }

    public void configure(Configuration conf) {
        conf.setBoolean(DROP, true);
        conf.set(REPLACEMENT, URLEncoder.encode(replacement, UTF_8));
    }
}
