package org.splitlab.formats.files;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Cuts a stream into records at its delimiters. It knows nothing of Hadoop, files or encodings. */
final class RecordScanner {
    private final InputStream in;
    private final Delimiters delimiters;
    private final int maxLength;
    private byte[] buffer;
    private long bufferOffset;
    private int start;
    private int length;
    private int next;
    private int filled;
    private boolean afterReturn;

    /** A line or a word is longer than the limit. */
    static final class TooLongException extends IOException {
        private static final long serialVersionUID = 1L;
    }

    /**
     * @param offset the place of the stream's first byte in its file
     * @param maxLength the longest line, or the longest word
     */
    RecordScanner(InputStream in, long offset, Delimiters delimiters, int bufferSize, int maxLength) {
        this.in = in;
        this.bufferOffset = offset;
        this.delimiters = delimiters;
        this.maxLength = maxLength;
        this.buffer = new byte[Math.min(bufferSize, maxLength + 1)];
    }

    /** Moves to the next record, if there is one. */
    boolean advance() throws IOException {
        if (afterReturn && (next < filled || fill()) && buffer[next] == '\n') {
            next++;
        }
        afterReturn = false;
        int searched = 0;
        do {
            int delimiter = delimiters == Delimiters.LINE_ENDS
                    ? delimiters.first(buffer, next + searched, filled)
                    : delimiters.last(buffer, next + searched, filled);
            if (delimiter >= 0) {
                afterReturn = buffer[delimiter] == '\r';
                return take(delimiter, delimiter + 1);
            }
            searched = filled - next;
        } while (fill());
        return next < filled && take(filled, filled);
    }

    byte[] buffer() {
        return buffer;
    }

    int start() {
        return start;
    }

    int length() {
        return length;
    }

    /** Where the current record, or the one that proved too long, begins in its file. */
    long offset() {
        return bufferOffset + start;
    }

    private boolean take(int recordEnd, int following) {
        start = next;
        length = recordEnd - next;
        next = following;
        return true;
    }

    /** Moves the unfinished record to the front and reads on. The buffer grows only when that record fills it. */
    private boolean fill() throws IOException {
        if (next > 0) {
            System.arraycopy(buffer, next, buffer, 0, filled - next);
            bufferOffset += next;
            filled -= next;
            next = 0;
            start = 0;
        }
        if (filled > maxLength) {
            throw new TooLongException();
        }
        if (filled == buffer.length) {
            buffer = Arrays.copyOf(buffer, (int) Math.min(2L * buffer.length, maxLength + 1L));
        }
        int read = in.readNBytes(buffer, filled, buffer.length - filled);
        filled += read;
        return read > 0;
    }
}
