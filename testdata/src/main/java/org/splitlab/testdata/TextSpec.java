package org.splitlab.testdata;

import java.util.List;

/**
 * A corpus to generate. The same values give the same text on every machine.
 *
 * @param meanSize bytes of text in an average file, before compression
 * @param vocabulary how many different words there are to draw from
 * @param codecs used in turn, file by file
 * @param depth how many levels of directories the files are spread over
 */
public record TextSpec(
        int files,
        long meanSize,
        Sizes sizes,
        int vocabulary,
        Script script,
        List<TextCodec> codecs,
        int depth,
        long seed) {
    public static final int MAX_FILES = 10_000_000;
    public static final int MAX_VOCABULARY = 30_000_000;
    public static final int MAX_DEPTH = 32;

    /** How the files' sizes spread around their mean. */
    public enum Sizes {
        EQUAL,
        /** Anywhere from nothing to twice the mean. */
        UNIFORM,
        /** Many small files and a few large ones, as in real directories. */
        LOGNORMAL
    }

    /** The letters of the words, which take one, two and three bytes in UTF-8. */
    public enum Script {
        LATIN("bcdfghklmnprstvz", "aeiou"),
        CYRILLIC("бвгджзклмнпрстфх", "аеиоу"),
        KANA("かきくけこさしすせそたちつてとな", "あいうえお");

        final String firstLetters;
        final String secondLetters;

        Script(String firstLetters, String secondLetters) {
            this.firstLetters = firstLetters;
            this.secondLetters = secondLetters;
        }
    }

    public TextSpec {
        requireWithin("files", files, 1, MAX_FILES);
        requireWithin("size", meanSize, 0, 1L << 40);
        requireWithin("vocabulary", vocabulary, 1, MAX_VOCABULARY);
        requireWithin("depth", depth, 0, MAX_DEPTH);
        requireWithin("the number of codecs", codecs.size(), 1, Integer.MAX_VALUE);
        codecs = List.copyOf(codecs);
    }

    /** Plain files of one size, in one directory. */
    public static TextSpec plain(int files, long size, long seed) {
        return new TextSpec(files, size, Sizes.EQUAL, 50_000, Script.LATIN, List.of(TextCodec.NONE), 0, seed);
    }

    private static void requireWithin(String name, long value, long least, long most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(
                    name + " must be from " + least + " to " + most + ", not " + value + ".");
        }
    }
}
