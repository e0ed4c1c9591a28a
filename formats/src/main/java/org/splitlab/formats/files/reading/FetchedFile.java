package org.splitlab.formats.files.reading;

import java.io.IOException;
import java.util.OptionalLong;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.jspecify.annotations.Nullable;

/**
 * A file whose first chunk has been read into memory. It reads as the file itself would have: a failure comes after the
 * bytes that preceded it, and if the file goes on past the chunk, it is opened again for the rest.
 */
final class FetchedFile extends FSInputStream {
    private final FileChunk chunk;
    private final FileSystem fs;
    private final byte[] bytes;
    private int fetched;
    private boolean isWhole;
    private @Nullable Exception failure;
    private @Nullable FSDataInputStream rest;
    private long position;

    /** Opens, reads and closes the file. Only a failure to open it is thrown here. */
    FetchedFile(FileChunk chunk, FileSystem fs) throws IOException {
        this.chunk = chunk;
        this.fs = fs;
        // One more byte shows whether the file ends with the chunk.
        this.bytes = new byte[Math.toIntExact(chunk.length() + 1)];
        FSDataInputStream file = chunk.open(fs);
        try (file) {
            while (!isWhole && fetched < bytes.length) {
                int read = file.read(bytes, fetched, bytes.length - fetched);
                isWhole = read < 0;
                fetched += Math.max(0, read);
            }
        } catch (IOException | RuntimeException e) {
            failure = e;
        }
    }

    /** Known if all of the file is in memory. */
    OptionalLong length() {
        return isWhole ? OptionalLong.of(fetched) : OptionalLong.empty();
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        if (length == 0) {
            return 0;
        }
        int read;
        if (position < fetched) {
            read = (int) Math.min(length, fetched - position);
            System.arraycopy(bytes, (int) position, buffer, offset, read);
        } else {
            read = readRest(buffer, offset, length);
        }
        position += Math.max(0, read);
        return read;
    }

    private int readRest(byte[] buffer, int offset, int length) throws IOException {
        if (failure instanceof IOException checked) {
            throw checked;
        }
        if (failure instanceof RuntimeException unchecked) {
            throw unchecked;
        }
        if (isWhole) {
            return -1;
        }
        if (rest == null) {
            rest = chunk.open(fs);
        }
        if (rest.getPos() != position) {
            rest.seek(position);
        }
        return rest.read(buffer, offset, length);
    }

    @Override
    public int available() throws IOException {
        return position < fetched ? (int) (fetched - position) : rest == null ? 0 : rest.available();
    }

    @Override
    public void seek(long target) {
        position = target;
    }

    @Override
    public long getPos() {
        return position;
    }

    @Override
    public boolean seekToNewSource(long target) {
        return false;
    }

    @Override
    public void close() throws IOException {
        if (rest != null) {
            rest.close();
        }
    }
}
