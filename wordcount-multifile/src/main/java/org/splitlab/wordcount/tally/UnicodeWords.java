package org.splitlab.wordcount.tally;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import org.splitlab.formats.summing.Bytes;
import org.splitlab.formats.summing.Utf8;

/**
 * Finds the words of {@link Tokens#WORDS}: letters and digits with their accents, which an apostrophe or an invisible
 * joiner may link. Each is put in normal form NFKC and in lower case. A byte that isn't UTF-8 counts as a letter and is
 * kept, so Latin-1 words that differ in an accent stay apart.
 */
final class UnicodeWords {
    private static final String JOINERS = "'\u2019\u00ad\u200c\u200d";
    private static final int LETTERS_AND_NUMBERS = 1 << Character.UPPERCASE_LETTER
            | 1 << Character.LOWERCASE_LETTER
            | 1 << Character.TITLECASE_LETTER
            | 1 << Character.MODIFIER_LETTER
            | 1 << Character.OTHER_LETTER
            | 1 << Character.DECIMAL_DIGIT_NUMBER
            | 1 << Character.LETTER_NUMBER
            | 1 << Character.OTHER_NUMBER;
    private static final int MARKS =
            1 << Character.NON_SPACING_MARK | 1 << Character.COMBINING_SPACING_MARK | 1 << Character.ENCLOSING_MARK;

    private final Utf8 utf8 = new Utf8();
    private final NormalForm normalForm = new NormalForm();
    private byte[] word = new byte[64];

    /** Takes a normalised word, and the index at which it begins in the text. */
    @FunctionalInterface
    interface Visitor {
        void visit(byte[] word, int length, int index) throws IOException;
    }

    void split(byte[] text, int start, int length, Visitor visitor) throws IOException {
        utf8.begin(text, start, length);
        int wordStart = -1;
        boolean hasBadByte = false;
        int byteIndex = start;
        for (int point = utf8.next(), next; point != Utf8.END; point = next) {
            next = utf8.next();
            if (wordStart < 0 && isLetter(point)) {
                wordStart = byteIndex;
                hasBadByte = false;
            } else if (wordStart >= 0 && !continuesWord(point, next)) {
                visit(text, wordStart, byteIndex, hasBadByte, visitor);
                wordStart = -1;
            }
            hasBadByte |= point == Utf8.BAD_BYTE;
            byteIndex += Utf8.width(point);
        }
        if (wordStart >= 0) {
            visit(text, wordStart, byteIndex, hasBadByte, visitor);
        }
    }

    private void visit(byte[] text, int start, int end, boolean hasBadByte, Visitor visitor) throws IOException {
        int length = normalise(text, start, end - start, hasBadByte);
        visitor.visit(word, length, start);
    }

    private static boolean isLetter(int point) {
        return (LETTERS_AND_NUMBERS >> Character.getType(point) & 1) != 0 || point == Utf8.BAD_BYTE;
    }

    private static boolean continuesWord(int point, int next) {
        return isLetter(point)
                || (MARKS >> Character.getType(point) & 1) != 0
                || (JOINERS.indexOf(point) >= 0 && next != Utf8.END && isLetter(next));
    }

    /** Leaves the word in {@link #word}, and returns its length. */
    private int normalise(byte[] text, int start, int length, boolean hasBadByte) {
        word = Bytes.withRoom(word, length);
        int signs = 0;
        for (int index = 0; index < length; index++) {
            byte letter = text[start + index];
            signs |= letter;
            word[index] = letter >= 'A' && letter <= 'Z' ? (byte) (letter - 'A' + 'a') : letter;
        }
        if (signs >= 0 || hasBadByte) {
            return length;
        }
        String plain =
                new String(text, start, length, UTF_8).replace('\u2019', '\'').replace("\u00ad", "");
        byte[] normal = normalForm.of(plain);
        word = Bytes.withRoom(word, normal.length);
        System.arraycopy(normal, 0, word, 0, normal.length);
        return normal.length;
    }
}
