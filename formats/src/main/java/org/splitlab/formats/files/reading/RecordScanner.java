package org.splitlab.formats.files.reading;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.files.Delimiters;

/** Divides a stream into records at its delimiters. It knows nothing of files or encodings. */
final class RecordScanner {
    private final Delimiters delimiters;
    private final @Nullable RecordDelimiter custom;
    /** The longest record with its delimiter. */
    private final int maxBufferSize;

    private InputStream in = InputStream.nullInputStream();
    private RecordDelimiter.@Nullable Search search;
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

        /** Where it begins in its file. */
        final long offset;

        TooLongException(long offset) {
            this.offset = offset;
        }
    }

    RecordScanner(ReaderSettings settings, int bufferSize) {
        delimiters = settings.delimiters();
        custom = settings.recordDelimiter();
        maxBufferSize = settings.maxRecordBytes() + (custom == null ? 1 : custom.length());
        buffer = new byte[Math.min(bufferSize, maxBufferSize)];
    }

    /** Starts on a stream whose first byte lies at this offset in its file. */
    void begin(InputStream text, long offset) {
        in = text;
        search = custom == null ? null : custom.new Search();
        bufferOffset = offset;
        next = 0;
        filled = 0;
        afterReturn = false;
    }

    /** Moves to the next record, if there is one. */
    boolean advance() throws IOException {
        if (custom != null && search != null && delimiters == Delimiters.LINE_ENDS) {
            return advanceTo(search, custom.length());
        }
        if (afterReturn && (next < filled || fill()) && buffer[next] == '\n') {
            next++;
        }
        afterReturn = false;
        int searched = 0;
        do {
            int decided = search == null ? filled : filled - search.undecided();
            int delimiter = delimiters == Delimiters.LINE_ENDS
                    ? delimiters.first(buffer, next + searched, decided)
                    : delimiters.last(buffer, next + searched, decided);
            if (delimiter >= 0) {
                afterReturn = delimiters == Delimiters.LINE_ENDS && buffer[delimiter] == '\r';
                return take(delimiter, delimiter + 1);
            }
            searched = Math.max(0, decided - next);
        } while (fill());
        return next < filled && take(filled, filled);
    }

    private boolean advanceTo(RecordDelimiter.Search delimiter, int delimiterLength) throws IOException {
        int searched = 0;
        do {
            int last = delimiter.next(buffer, next + searched, filled);
            if (last >= 0) {
                return take(last + 1 - delimiterLength, last + 1);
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

    /** Where the current record begins in its file. */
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
        }
        if (filled == maxBufferSize) {
            throw new TooLongException(bufferOffset);
        }
        if (filled == buffer.length) {
            buffer = Arrays.copyOf(buffer, (int) Math.min(2L * buffer.length, maxBufferSize));
        }
        int read = in.readNBytes(buffer, filled, buffer.length - filled);
        if (custom != null && search != null && delimiters == Delimiters.WHITESPACE) {
            blank(search, custom.length(), filled + read);
        }
        filled += read;
        return read > 0;
    }

    /** Turns each record delimiter in the new bytes into spaces, so that it ends a word and moves no offset. */
    private void blank(RecordDelimiter.Search delimiter, int delimiterLength, int to) {
        for (int last = delimiter.next(buffer, filled, to); last >= 0; last = delimiter.next(buffer, last + 1, to)) {
            Arrays.fill(buffer, last + 1 - delimiterLength, last + 1, (byte) ' ');
        }
    }
}
