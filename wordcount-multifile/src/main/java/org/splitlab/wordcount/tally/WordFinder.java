package org.splitlab.wordcount.tally;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.splitlab.formats.summing.Utf8;
import org.splitlab.formats.summing.WordScanner;

/** Finds where certain whole words occur in a text. */
public final class WordFinder {
    private final Tokens kind;
    private final Set<ByteBuffer> wanted = new HashSet<>();
    /** For each first byte, a bit for each length (modulo 64) that a wanted word has. Few other words pass both. */
    private final long[] lengthsByFirstByte = new long[256];

    private final WordScanner scanner = new WordScanner();
    private final UnicodeWords unicode = new UnicodeWords();
    private final Utf8 utf8 = new Utf8();

    /** Takes a word that was found, and the index of the text at which it begins. */
    @FunctionalInterface
    public interface Matches {
        void found(byte[] bytes, int start, int length, int index) throws IOException;
    }

    /** A word to find is empty or is several words, and so could never match. */
    public static final class NotOneWordException extends IllegalArgumentException {
        private static final long serialVersionUID = 1L;

        NotOneWordException(String word) {
            super("'" + word + "' is not one word.");
        }
    }

    public WordFinder(List<String> words, Tokens kind) throws IOException {
        this.kind = kind;
        for (String word : words) {
            byte[] text = word.getBytes(UTF_8);
            List<byte[]> parts = new ArrayList<>();
            forEachWord(
                    text,
                    text.length,
                    (bytes, start, length, index) -> parts.add(Arrays.copyOfRange(bytes, start, start + length)));
            if (parts.size() != 1) {
                throw new NotOneWordException(word);
            }
            wanted.add(ByteBuffer.wrap(parts.get(0)));
            lengthsByFirstByte[parts.get(0)[0] & 0xff] |= 1L << parts.get(0).length;
        }
    }

    /** Searches text that holds only whole words. Returns false if it has a NUL, or bytes that aren't UTF-8. */
    public boolean search(byte[] text, int textLength, Matches matches) throws IOException {
        forEachWord(text, textLength, (bytes, start, length, index) -> {
            if ((lengthsByFirstByte[bytes[start] & 0xff] >>> length & 1) != 0
                    && wanted.contains(ByteBuffer.wrap(bytes, start, length))) {
                matches.found(bytes, start, length, index);
            }
        });
        return utf8.isText(text, 0, textLength);
    }

    private void forEachWord(byte[] text, int length, Matches each) throws IOException {
        if (kind == Tokens.WORDS) {
            unicode.split(text, 0, length, (word, wordLength, index) -> each.found(word, 0, wordLength, index));
            return;
        }
        scanner.reset(text, length);
        while (scanner.nextBatch()) {
            for (int word = 0; word < scanner.words(); word++) {
                each.found(text, scanner.start(word), scanner.length(word), scanner.start(word));
            }
        }
    }
}
