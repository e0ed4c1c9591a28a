package org.splitlab.samples.wordcount.classic;

import org.apache.hadoop.io.Text;

/**
 * Steps through the words of a line: what lies between spaces, tabs and form feeds. It works on bytes. Going through a
 * String would turn every byte that isn't UTF-8 into the same character, and so merge different words.
 */
public final class Words {
    private final byte[] bytes;
    // The array of a Text is reused, and is often longer than the text.
    private final int length;
    private int start;
    private int end;

    public Words(Text line) {
        bytes = line.getBytes();
        length = line.getLength();
    }

    /** Puts the next word into {@code word}, or returns false if there is none. */
    public boolean next(Text word) {
        start = end;
        while (start < length && isSpace(bytes[start])) {
            start++;
        }
        end = start;
        while (end < length && !isSpace(bytes[end])) {
            end++;
        }
        word.set(bytes, start, end - start);
        return end > start;
    }

    /** How many bytes of the line come before the current word. */
    public int start() {
        return start;
    }

    private static boolean isSpace(byte value) {
        return value == ' ' || value == '\t' || value == '\f' || value == '\n' || value == '\r';
    }
}
