package org.splitlab.wordcount.tally;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;

/** Decodes UTF-8 without losing the bytes that aren't. Not for use by two threads. */
final class Utf8 {
    /** No valid text holds a lone low surrogate, so one can stand for a bad byte. */
    static final char BAD_BYTE = '\udc80';

    private final CharsetDecoder decoder = UTF_8.newDecoder();
    private CharBuffer chars = CharBuffer.allocate(256);

    /** Whether the bytes are valid UTF-8 with no NUL. Anything else suggests another encoding, or no text at all. */
    boolean isText(byte[] bytes, int start, int length) {
        int signs = 0;
        for (int index = start; index < start + length; index++) {
            signs |= bytes[index] | (bytes[index] - 1);
        }
        if (signs >= 0) {
            return true;
        }
        CharBuffer text = decode(bytes, start, length);
        for (int index = 0; index < text.limit(); ) {
            int point = Character.codePointAt(text.array(), index, text.limit());
            if (point == 0 || point == BAD_BYTE) {
                return false;
            }
            index += Character.charCount(point);
        }
        return true;
    }

    /** The text, with one {@link #BAD_BYTE} for each byte that is no part of a character. Valid until the next call. */
    CharBuffer decode(byte[] bytes, int start, int length) {
        if (chars.capacity() < length) {
            chars = CharBuffer.allocate(length);
        }
        ByteBuffer in = ByteBuffer.wrap(bytes, start, length);
        chars.clear();
        decoder.reset();
        for (CoderResult result = decoder.decode(in, chars, true);
                result.isError();
                result = decoder.decode(in, chars, true)) {
            in.get();
            chars.put(BAD_BYTE);
        }
        return chars.flip();
    }

    /** How many bytes a decoded code point came from. */
    static int width(int point) {
        if (point < 0x80 || point == BAD_BYTE) {
            return 1;
        }
        return point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
    }
}
