package org.splitlab.formats.summing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;

/** Decodes UTF-8 without losing the bytes that aren't, and a piece at a time, since a word may have megabytes. Not for use by two threads. */
public final class Utf8 {
    /** No valid text holds a lone low surrogate, so one can stand for a bad byte. */
    public static final char BAD_BYTE = '\udc80';

    public static final int END = -1;

    private final CharsetDecoder decoder = UTF_8.newDecoder();
    private final CharBuffer chars = CharBuffer.allocate(1024);
    private ByteBuffer in = ByteBuffer.allocate(0);
    private int position;
    private int limit;

    /** Whether the bytes are valid UTF-8 with no NUL. Anything else suggests another encoding, or no text at all. */
    public boolean isText(byte[] bytes, int start, int length) {
        int signs = 0;
        for (int index = start; index < start + length; index++) {
            signs |= bytes[index] | (bytes[index] - 1);
        }
        if (signs >= 0) {
            return true;
        }
        begin(bytes, start, length);
        for (int point = next(); point != END; point = next()) {
            if (point == 0 || point == BAD_BYTE) {
                return false;
            }
        }
        return true;
    }

    public void begin(byte[] bytes, int start, int length) {
        in = ByteBuffer.wrap(bytes, start, length);
        position = 0;
        limit = 0;
    }

    /** The next code point, {@link #BAD_BYTE} for a byte that is no part of a character, or {@link #END}. */
    public int next() {
        if (position == limit) {
            if (!in.hasRemaining()) {
                return END;
            }
            decodePiece();
        }
        int point = Character.codePointAt(chars.array(), position, limit);
        position += Character.charCount(point);
        return point;
    }

    private void decodePiece() {
        chars.clear();
        decoder.reset();
        while (decoder.decode(in, chars, true).isError() && chars.hasRemaining()) {
            in.get();
            chars.put(BAD_BYTE);
        }
        position = 0;
        limit = chars.position();
    }

    /** How many bytes a decoded code point came from. */
    public static int width(int point) {
        if (point < 0x80 || point == BAD_BYTE) {
            return 1;
        }
        return point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
    }
}
