package org.splitlab.formats.files.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.Arrays;
import java.util.Set;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/** Turns text into UTF-8. A charset is given or comes from a BOM, never guessed. */
@SuppressWarnings("deprecation") // The builders that replace these constructors are not on Hadoop 3.3's class path.
final class Encodings {
    /** Multi-byte charsets with no shift state, in which no character holds a byte that looks like whitespace. */
    private static final Set<String> SPLITTABLE =
            Set.of("UTF-8", "Shift_JIS", "windows-31j", "EUC-JP", "EUC-KR", "GB2312", "GBK", "GB18030", "Big5");

    private static final String WHITESPACE = " \t\n\r\f";
    private static final int TRANSCODING_CHARS = 8192;

    private Encodings() {}

    static BOMInputStream withoutBom(InputStream in) {
        return new BOMInputStream(
                in,
                ByteOrderMark.UTF_32LE,
                ByteOrderMark.UTF_32BE,
                ByteOrderMark.UTF_8,
                ByteOrderMark.UTF_16LE,
                ByteOrderMark.UTF_16BE);
    }

    /** Whether the charset leaves the byte order to a BOM. Without one, Java would assume big-endian, which few files are. */
    static boolean needsBom(Charset charset) {
        return charset.name().equals("UTF-16") || charset.name().equals("UTF-32");
    }

    /** Whether a file in this charset can be split at delimiter bytes, and each part decoded alone. */
    static boolean isSplittable(Charset charset) {
        return SPLITTABLE.contains(charset.name())
                || (charset.canEncode()
                        && charset.newEncoder().maxBytesPerChar() == 1
                        && Arrays.equals(WHITESPACE.getBytes(charset), WHITESPACE.getBytes(UTF_8)));
    }

    /** UTF-8 passes untouched, bad bytes and all. In any other charset a bad byte is an error, since replacing it would merge words. */
    static InputStream toUtf8(InputStream in, Charset charset) {
        if (charset.equals(UTF_8)) {
            return in;
        }
        CharsetDecoder strict = charset.newDecoder();
        return new ReaderInputStream(new InputStreamReader(in, strict), UTF_8, TRANSCODING_CHARS);
    }
}
