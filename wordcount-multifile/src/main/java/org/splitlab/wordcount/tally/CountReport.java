package org.splitlab.wordcount.tally;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import org.splitlab.formats.summing.Bytes;
import org.splitlab.formats.summing.CountSink;

/** Turns final counts into the lines of the output, many at a time, and keeps the figures for the summary. */
public final class CountReport implements CountSink {
    private static final int BYTES_PER_WRITE = 1 << 16;
    private static final int MAX_DIGITS = 19;

    private final boolean perFile;
    private final byte[] separator;
    private final Lines lines;
    private final TopWords top;
    private byte[] buffer = new byte[0];
    private int size;
    private long words;
    private long distinctWords;

    /** Takes lines that are joined by LF, without one after the last. */
    @FunctionalInterface
    public interface Lines {
        void write(byte[] bytes, int length) throws IOException;
    }

    public CountReport(boolean perFile, String separator, TopWords top, Lines lines) {
        this.perFile = perFile;
        this.separator = separator.getBytes(UTF_8);
        this.top = top;
        this.lines = lines;
    }

    @Override
    public void accept(byte[] bytes, int start, int length, long count) throws IOException {
        if (bytes[start] == FileRows.TAB) {
            int path = start + 1;
            int word = FileRows.wordStart(bytes, start);
            addColumn(bytes, path, word - 1 - path);
            addLine(bytes, word, start + length - word, count);
            return;
        }
        words += count;
        distinctWords++;
        top.accept(bytes, start, length, count);
        if (!perFile) {
            addLine(bytes, start, length, count);
        }
    }

    public void flush() throws IOException {
        if (size > 0) {
            lines.write(buffer, size - 1);
            size = 0;
        }
    }

    public long words() {
        return words;
    }

    public long distinctWords() {
        return distinctWords;
    }

    /** Leaves room for a count and the end of the line. */
    private void addColumn(byte[] bytes, int start, int length) {
        buffer = Bytes.withRoom(buffer, size + length + separator.length + MAX_DIGITS + 1);
        System.arraycopy(bytes, start, buffer, size, length);
        size += length;
        for (byte part : separator) {
            buffer[size++] = part;
        }
    }

    private void addLine(byte[] bytes, int start, int length, long count) throws IOException {
        addColumn(bytes, start, length);
        for (long rest = count; rest > 0; rest /= 10) {
            size++;
        }
        int digit = size;
        for (long rest = count; rest > 0; rest /= 10) {
            buffer[--digit] = (byte) ('0' + rest % 10);
        }
        buffer[size++] = '\n';
        if (size >= BYTES_PER_WRITE) {
            flush();
        }
    }
}
