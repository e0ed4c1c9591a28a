package org.splitlab.wordcount.tally;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.summing.CountSink;

/**
 * Sums and sorts long words that begin with the same {@link #PREFIX_BYTES}. Only that prefix crosses the shuffle as a key,
 * since Hadoop's merge holds many keys at once and a word may have megabytes. Words that don't fit in memory wait in a file.
 */
public final class LongWords implements Closeable {
    /** A word of at least this length is long. */
    public static final int PREFIX_BYTES = 8192;

    private static final int MAX_BYTES_IN_MEMORY = 4 << 20;
    private static final int BYTES_PER_READ = 1 << 16;

    private final NavigableMap<Rest, Long> counts = new TreeMap<>(LongWords::compare);
    private long bytesInMemory;
    private @Nullable FileChannel file;

    /** What follows a word's prefix. */
    private interface Rest {
        int length();

        ByteBuffer range(int from, int to);
    }

    private record InMemory(ByteBuffer bytes) implements Rest {
        @Override
        public int length() {
            return bytes.limit();
        }

        @Override
        public ByteBuffer range(int from, int to) {
            return bytes.slice(from, to - from);
        }
    }

    private record InFile(FileChannel file, long offset, int length) implements Rest {
        @Override
        public ByteBuffer range(int from, int to) {
            ByteBuffer bytes = ByteBuffer.allocate(to - from);
            try {
                while (bytes.hasRemaining()) {
                    if (file.read(bytes, offset + from + bytes.position()) < 0) {
                        throw new EOFException("The temporary file of long words is truncated.");
                    }
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return bytes.flip();
        }
    }

    /** Takes what follows the prefix. The bytes are the caller's. */
    public void add(byte[] bytes, int start, int length, long count) throws IOException {
        Rest borrowed = new InMemory(ByteBuffer.wrap(bytes).slice(start, length));
        if (counts.computeIfPresent(borrowed, (word, sum) -> sum + count) == null) {
            counts.put(keep(bytes, start, length), count);
        }
    }

    /** Emits each word once, in byte order. */
    public void forEachInOrder(byte[] prefix, CountSink sink) throws IOException {
        for (Map.Entry<Rest, Long> entry : counts.entrySet()) {
            Rest rest = entry.getKey();
            ByteBuffer word = ByteBuffer.allocate(prefix.length + rest.length()).put(prefix);
            for (int from = 0; from < rest.length(); from += BYTES_PER_READ) {
                word.put(rest.range(from, Math.min(rest.length(), from + BYTES_PER_READ)));
            }
            sink.accept(word.array(), 0, word.capacity(), entry.getValue());
        }
    }

    private Rest keep(byte[] bytes, int start, int length) throws IOException {
        if (bytesInMemory + length <= MAX_BYTES_IN_MEMORY) {
            bytesInMemory += length;
            return new InMemory(ByteBuffer.wrap(Arrays.copyOfRange(bytes, start, start + length)));
        }
        if (file == null) {
            file = FileChannel.open(
                    Files.createTempFile("splitlab-words-", null),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        }
        Rest rest = new InFile(file, file.position(), length);
        Channels.newOutputStream(file).write(bytes, start, length);
        return rest;
    }

    private static int compare(Rest left, Rest right) {
        int common = Math.min(left.length(), right.length());
        for (int from = 0; from < common; from += BYTES_PER_READ) {
            int to = Math.min(common, from + BYTES_PER_READ);
            ByteBuffer first = left.range(from, to);
            ByteBuffer second = right.range(from, to);
            int index = first.mismatch(second);
            if (index >= 0) {
                return Byte.compareUnsigned(first.get(index), second.get(index));
            }
        }
        return Integer.compare(left.length(), right.length());
    }

    @Override
    public void close() throws IOException {
        if (file != null) {
            file.close();
        }
    }
}
