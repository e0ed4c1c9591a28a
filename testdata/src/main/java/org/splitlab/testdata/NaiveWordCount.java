package org.splitlab.testdata;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Counts words in the slowest and plainest way: the expected output that the jobs are compared with. */
public final class NaiveWordCount {
    private static final Pattern BETWEEN_WHITESPACE = Pattern.compile("[^ \\t\\n\\r\\f]+");
    private static final String LETTERS = "[\\p{L}\\p{N}][\\p{L}\\p{N}\\p{M}]*";
    private static final Pattern UNICODE_WORD =
            Pattern.compile(LETTERS + "(?:['\\u2019\\u00ad\\u200c\\u200d]" + LETTERS + ")*");

    private final Map<String, Long> counts = new HashMap<>();

    /** Counts the plain UTF-8 files of a directory and its subdirectories, skipping those whose names begin with _ or a dot. */
    public static NaiveWordCount ofDirectory(Path directory) throws IOException {
        NaiveWordCount count = new NaiveWordCount();
        try (Stream<Path> files = Files.walk(directory)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (!file.getFileName().toString().matches("(?s)[_.].*")) {
                    count.add(Files.readString(file));
                }
            }
        }
        return count;
    }

    /** Counts what lies between whitespace. */
    public NaiveWordCount add(String text) {
        BETWEEN_WHITESPACE.matcher(text).results().forEach(word -> counts.merge(word.group(), 1L, Long::sum));
        return this;
    }

    /** Counts as {@code --tokens words} does. */
    public NaiveWordCount addUnicodeWords(String text) {
        UNICODE_WORD
                .matcher(text)
                .results()
                .map(word -> word.group().replace('\u2019', '\'').replace("\u00ad", ""))
                .forEach(word -> counts.merge(
                        Normalizer.normalize(word, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT), 1L, Long::sum));
        return this;
    }

    public Map<String, Long> counts() {
        return Collections.unmodifiableMap(counts);
    }

    /** The file that a word count with one reducer writes. */
    public String lines() {
        return counts.keySet().stream()
                .sorted(Comparator.comparing(word -> word.getBytes(UTF_8), Arrays::compareUnsigned))
                .map(word -> word + "\t" + counts.get(word) + "\n")
                .collect(Collectors.joining());
    }
}
