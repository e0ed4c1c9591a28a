package org.splitlab.testdata;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Made-up words, numbered from 1, that are drawn by Zipf's law and counted as they are drawn. A word's syllables are
 * the digits of its number, so common words are short and no list of words is kept.
 */
final class Vocabulary {
    /** Enough for {@link TextSpec#MAX_VOCABULARY} words in the widest script. */
    static final int MAX_WORD_BYTES = 32;

    private final byte[][] syllables;
    private final long[] counts;
    private final double logOfSize;
    private final int longestWord;

    Vocabulary(int size, TextSpec.Script script) {
        List<byte[]> sorted = new ArrayList<>();
        script.firstLetters.chars().forEach(first -> script.secondLetters
                .chars()
                .forEach(second -> sorted.add(new String(new int[] {first, second}, 0, 2).getBytes(UTF_8))));
        syllables = sorted.toArray(byte[][]::new);
        counts = new long[size + 1];
        logOfSize = StrictMath.log(size + 1.0);
        longestWord = spell(size, new byte[MAX_WORD_BYTES], 0);
    }

    /** Writes a random word at the index, and returns the index after it. Word n has a chance of about 1/n. */
    int draw(SplittableRandom random, byte[] text, int index) {
        int word = Math.min(counts.length - 1, (int) StrictMath.exp(random.nextDouble() * logOfSize));
        counts[word]++;
        return spell(word, text, index);
    }

    int longestWord() {
        return longestWord;
    }

    long drawn() {
        return Arrays.stream(counts).sum();
    }

    long distinctDrawn() {
        return Arrays.stream(counts).filter(count -> count > 0).count();
    }

    /** Writes {@code word<TAB>count} in byte order: each word, then the words that extend it. */
    void writeCounts(OutputStream out) throws IOException {
        writeCounts(0, new byte[MAX_WORD_BYTES], out);
    }

    private void writeCounts(int word, byte[] scratch, OutputStream out) throws IOException {
        if (counts[word] > 0) {
            out.write(scratch, 0, spell(word, scratch, 0));
            out.write(("\t" + counts[word] + "\n").getBytes(UTF_8));
        }
        long stem = (long) word * syllables.length;
        for (long longer = stem + 1; longer <= stem + syllables.length && longer < counts.length; longer++) {
            writeCounts((int) longer, scratch, out);
        }
    }

    private int spell(int word, byte[] text, int index) {
        int stem = (word - 1) / syllables.length;
        int end = stem == 0 ? index : spell(stem, text, index);
        byte[] syllable = syllables[(word - 1) % syllables.length];
        System.arraycopy(syllable, 0, text, end, syllable.length);
        return end + syllable.length;
    }
}
