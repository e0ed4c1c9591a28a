package org.splitlab.wordcount;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.splitlab.jobs.LocalMode;
import org.splitlab.messages.UsageException;
import org.splitlab.wordcount.tally.Tokens;

/** The settings that carry the options of {@code wordcount} and {@code locate} to their tasks, with their defaults. */
final class WordSettings {
    static final String TOKENS = "splitlab.words.tokens";
    static final String PER_FILE = "splitlab.wordcount.per.file";
    static final String TOP = "splitlab.wordcount.top";
    /** The bytes in which a map sums before it must emit its counts. */
    static final String BUDGET = "splitlab.wordcount.memory.bytes";
    /** The words that {@code locate} seeks. */
    static final String SOUGHT = "splitlab.locate.words";

    /** The rest of a task's heap is for Hadoop's sort buffer, the longest word, and the collector. */
    private static final double SHARE_OF_HEAP = 0.4;

    private WordSettings() {}

    static Tokens tokens(Configuration conf) {
        String name = conf.getTrimmed(TOKENS, Tokens.WHITESPACE.name());
        for (Tokens tokens : Tokens.values()) {
            if (tokens.name().equalsIgnoreCase(name)) {
                return tokens;
            }
        }
        throw new UsageException(TOKENS + " must be whitespace or words, not '" + name + "'.");
    }

    static boolean perFile(Configuration conf) {
        return conf.getBoolean(PER_FILE, false);
    }

    static int top(Configuration conf) {
        return conf.getInt(TOP, 0);
    }

    static String separator(Configuration conf) {
        return conf.get(TextOutputFormat.SEPARATOR, "\t");
    }

    static long budget(Configuration conf) {
        return conf.getLongBytes(
                BUDGET, (long) (SHARE_OF_HEAP * Runtime.getRuntime().maxMemory() / LocalMode.slots(conf)));
    }

    /** Encoded, since a configuration would expand {@code ${name}} in a word, and XML can't hold every character. */
    static void setSought(Configuration conf, List<String> words) {
        conf.setStrings(
                SOUGHT,
                words.stream().map(word -> URLEncoder.encode(word, UTF_8)).toArray(String[]::new));
    }

    static List<String> sought(Configuration conf) {
        return conf.getStringCollection(SOUGHT).stream()
                .map(word -> URLDecoder.decode(word, UTF_8))
                .toList();
    }
}
