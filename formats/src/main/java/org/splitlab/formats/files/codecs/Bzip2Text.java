package org.splitlab.formats.files.codecs;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.apache.hadoop.io.compress.bzip2.CBZip2InputStream;

/**
 * The text of a bzip2 file from a chunk's first block on. Hadoop's own way to split bzip2 skips whatever it
 * doesn't recognise, so a damaged or misnamed file silently loses text. Here Hadoop decodes, and checks, one block
 * at a time, and every bit between two blocks is accounted for.
 */
public final class Bzip2Text extends BulkInputStream {
    private final InputStream file;
    private final Bzip2Segments segments;
    private final long chunkEnd;
    private InputStream block = InputStream.nullInputStream();
    private long position;
    private long end = Long.MAX_VALUE;

    /** The file must be positioned at the chunk's {@link #firstByteToRead}. */
    public Bzip2Text(InputStream file, long chunkStart, long chunkEnd) throws IOException {
        this.file = file;
        this.segments = new Bzip2Segments(file, firstByteToRead(chunkStart));
        this.chunkEnd = pastFirstMarker(chunkEnd);
        this.position = chunkStart;
    }

    public static long firstByteToRead(long chunkStart) {
        return chunkStart == 0 ? 0 : pastFirstMarker(chunkStart);
    }

    /** The first block belongs to the first chunk, even to one that ends inside the file's header. */
    private static long pastFirstMarker(long boundary) {
        return Math.max(boundary, Bzip2Segments.HEADER_BYTES + 1);
    }

    /** Where the next chunk's text begins, counted on from the chunk's start; {@code Long.MAX_VALUE} until it has been reached. */
    public long end() {
        return end;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        if (length == 0) {
            // Hadoop's decoder takes a read of no bytes for the end of the block.
            return 0;
        }
        int read = block.read(buffer, offset, length);
        while (read < 0 && segments.hasNext()) {
            if (segments.nextOffset() >= chunkEnd) {
                end = Math.min(end, position);
            }
            Optional<byte[]> stream = segments.next();
            if (stream.isPresent()) {
                block = new CBZip2InputStream(new ByteArrayInputStream(stream.get()));
                read = block.read(buffer, offset, length);
            }
        }
        position += Math.max(0, read);
        return read;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
