package org.splitlab.formats.files.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.files.Delimiters;

/** The bytes that {@code textinputformat.record.delimiter} names. As in Hadoop, matches are taken from left to right. */
final class RecordDelimiter {
    static final String KEY = "textinputformat.record.delimiter";

    private final byte[] bytes;
    /** For each length of a partial match, the longest shorter one that it ends with, as in Knuth-Morris-Pratt. */
    private final int[] fallback;

    private RecordDelimiter(byte[] bytes) {
        this.bytes = bytes;
        this.fallback = new int[bytes.length + 1];
        for (int length = 1; length < bytes.length; length++) {
            fallback[length + 1] = extend(fallback[length], bytes[length]);
        }
    }

    /** Null if none is set, or if it would change nothing: whitespace ends a word anyway. */
    static @Nullable RecordDelimiter of(Configuration conf, Delimiters delimiters) {
        byte[] bytes = conf.get(KEY, "").getBytes(UTF_8);
        for (byte value : bytes) {
            if (delimiters == Delimiters.LINE_ENDS || !delimiters.matches(value)) {
                return new RecordDelimiter(bytes);
            }
        }
        return null;
    }

    int length() {
        return bytes.length;
    }

    /** Whether two matches can overlap, as {@code aa} does in {@code aaa}. Only a reader from the start knows which counts. */
    boolean canOverlap() {
        return fallback[bytes.length] > 0;
    }

    private int extend(int matched, byte next) {
        int length = matched;
        while (length > 0 && bytes[length] != next) {
            length = fallback[length];
        }
        return bytes[length] == next ? length + 1 : 0;
    }

    /** Finds the delimiter in bytes that arrive a range at a time. */
    final class Search {
        private int matched;

        /** The index of the last byte of the next match, which may have begun in an earlier range; or -1. */
        int next(byte[] text, int from, int to) {
            for (int index = from; index < to; index++) {
                matched = extend(matched, text[index]);
                if (matched == bytes.length) {
                    matched = 0;
                    return index;
                }
            }
            return -1;
        }

        /** How many of the last bytes may yet prove to begin a match. */
        int undecided() {
            return matched;
        }
    }
}
