package org.splitlab.wordcount.tally;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.splitlab.formats.summing.Bytes;

/**
 * Puts a word in NFKC and lower case, as UTF-8. The JDK takes quadratic time over a run of combining marks that are out of
 * order, and over many Σ or İ, so such a word is handed to it in short pieces, with its marks already sorted.
 */
final class NormalForm {
    private static final int PIECE_CHARS = 256;
    private static final int MAX_CHARS_AT_ONCE = 1 << 18;
    private static final int MAX_MARKS_AT_ONCE = 30;

    private final CombiningClasses classes = new CombiningClasses();

    byte[] of(String word) {
        boolean isShort = word.length() <= PIECE_CHARS;
        // Most long words, such as runs of Chinese or Thai, are no trouble either, and the JDK is faster on them.
        if (isShort || (word.length() <= MAX_CHARS_AT_ONCE && !hasLongRunOfMarks(word))) {
            String normal = Normalizer.normalize(word, Normalizer.Form.NFKC);
            if (isShort || (normal.indexOf('Σ') < 0 && normal.indexOf('İ') < 0)) {
                return normal.toLowerCase(Locale.ROOT).getBytes(UTF_8);
            }
        }
        return new LongWord().normalise(word);
    }

    private static boolean hasLongRunOfMarks(String word) {
        int marksInARow = 0;
        for (int index = 0; index < word.length(); ) {
            int point = word.codePointAt(index);
            index += Character.charCount(point);
            int type = Character.getType(point);
            // Some modifier letters decompose into marks.
            boolean mayBeMark = type == Character.NON_SPACING_MARK
                    || type == Character.COMBINING_SPACING_MARK
                    || type == Character.MODIFIER_LETTER;
            marksInARow = mayBeMark ? marksInARow + 1 : 0;
            if (marksInARow > MAX_MARKS_AT_ONCE) {
                return true;
            }
        }
        return false;
    }

    private final class LongWord {
        /** The marks since the last starter, by class. */
        private final Map<Integer, StringBuilder> marks = new HashMap<>();
        /** Decomposed and in order, but not yet composed. */
        private final StringBuilder ordered = new StringBuilder();

        private byte[] bytes = new byte[0];
        private int size;
        private boolean anyCasedLetter;
        /** The end of a σ that is final unless another letter with case follows; or -1. */
        private int finalSigmaEnd = -1;

        byte[] normalise(String word) {
            for (int from = 0, to; from < word.length(); from = to) {
                to = pieceEnd(word, from);
                Normalizer.normalize(word.substring(from, to), Normalizer.Form.NFKD)
                        .codePoints()
                        .forEach(this::add);
            }
            orderMarks();
            write(Normalizer.normalize(ordered, Normalizer.Form.NFC));
            if (finalSigmaEnd >= 0) {
                // In UTF-8, ς comes just before σ.
                bytes[finalSigmaEnd - 1]--;
            }
            return Arrays.copyOf(bytes, size);
        }

        private void add(int point) {
            int combiningClass = classes.of(point);
            if (combiningClass != CombiningClasses.STARTER) {
                marks.computeIfAbsent(combiningClass, mark -> new StringBuilder())
                        .appendCodePoint(point);
                return;
            }
            orderMarks();
            if (ordered.length() > PIECE_CHARS) {
                // A starter can join only the character just before it, as in Hangul, so that one is held back.
                String composed = Normalizer.normalize(ordered, Normalizer.Form.NFC);
                int last = composed.offsetByCodePoints(composed.length(), -1);
                write(composed.substring(0, last));
                ordered.replace(0, ordered.length(), composed.substring(last));
            }
            ordered.appendCodePoint(point);
        }

        private void orderMarks() {
            if (!marks.isEmpty()) {
                for (int combiningClass : classes.inOrder()) {
                    ordered.append(Objects.requireNonNullElse(marks.remove(combiningClass), ""));
                }
            }
        }

        private void write(String composed) {
            composed.codePoints().forEach(point -> {
                byte[] lower =
                        Character.toString(point).toLowerCase(Locale.ROOT).getBytes(UTF_8);
                bytes = Bytes.withRoom(bytes, size + lower.length);
                System.arraycopy(lower, 0, bytes, size, lower.length);
                size += lower.length;
                if (Character.isLowerCase(point) || Character.isUpperCase(point) || Character.isTitleCase(point)) {
                    finalSigmaEnd = point == 'Σ' && anyCasedLetter ? size : -1;
                    anyCasedLetter = true;
                }
            });
        }
    }

    private static int pieceEnd(String word, int from) {
        int end = Math.min(word.length(), from + PIECE_CHARS);
        return end < word.length() && Character.isHighSurrogate(word.charAt(end - 1)) ? end + 1 : end;
    }
}
