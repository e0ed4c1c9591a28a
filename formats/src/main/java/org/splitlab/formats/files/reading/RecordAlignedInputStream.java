package org.splitlab.formats.files.reading;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.LongSupplier;
import org.splitlab.formats.files.codecs.BulkInputStream;

/**
 * The part of a file that one chunk owns. A split boundary may fall inside a record, so both sides move it by one rule:
 * to just past the first delimiter that begins at or after it. Each record then has exactly one owner.
 */
final class RecordAlignedInputStream extends BulkInputStream {
    private static final int SEARCH_BYTES = 8192;

    private final InputStream in;
    private final ReaderSettings settings;
    private final LongSupplier end;
    private long position;
    private Finder lastDelimiter;
    private boolean finished;

    private interface Finder {
        /** The index of the next delimiter's last byte, or -1. */
        int next(byte[] bytes, int from, int to);
    }

    /**
     * @param in the file from {@code position} on, to its very end
     * @param end where the next chunk begins; under bzip2 that is known only once it has been reached
     */
    RecordAlignedInputStream(InputStream in, long position, LongSupplier end, ReaderSettings settings) {
        this.in = in;
        this.position = position;
        this.end = end;
        this.settings = settings;
        this.lastDelimiter = newFinder();
    }

    private Finder newFinder() {
        RecordDelimiter custom = settings.recordDelimiter();
        return custom == null ? settings.delimiters()::first : custom.new Search()::next;
    }

    long position() {
        return position;
    }

    /** Skips what the chunk before this one reads past its own end. The stream must support {@code mark}. */
    void skipPartialRecord() throws IOException {
        byte[] window = new byte[SEARCH_BYTES];
        RecordDelimiter custom = settings.recordDelimiter();
        Finder firstDelimiter = newFinder();
        int found = -1;
        while (found < 0 && !finished) {
            in.mark(window.length);
            int length = read(window, 0, window.length);
            found = firstDelimiter.next(window, 0, length);
            if (found >= 0) {
                position -= length - found - 1;
                in.reset();
                in.skipNBytes(found + 1);
                if (custom == null && window[found] == '\r') {
                    skipLineFeed();
                }
            }
            // With no delimiter before the end, the whole chunk lies inside a record of an earlier one.
            finished = length < 0 || position - (custom == null ? 1 : custom.length()) >= end.getAsLong();
        }
        // The old finder has seen bytes that will now be read again.
        lastDelimiter = newFinder();
    }

    private void skipLineFeed() throws IOException {
        in.mark(1);
        if (in.read() == '\n') {
            position++;
        } else {
            in.reset();
        }
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int read = finished ? -1 : in.read(buffer, offset, length);
        if (read < 0) {
            return -1;
        }
        long own = Math.max(0, end.getAsLong() - position);
        int last = own < read ? lastDelimiter.next(buffer, offset + (int) own, offset + read) : -1;
        if (last >= 0) {
            finished = true;
            read = last + 1 - offset;
        }
        position += read;
        return read;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
