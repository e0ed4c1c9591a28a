package org.splitlab.formats.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.hadoop.io.IOUtils;

/**
 * The text that a chunk owns, as UTF-8 with no byte order mark. Where a file turns out not to be cuttable, as one in
 * UTF-16 does, its first chunk owns all of it and the others nothing.
 *
 * @param offset where in the file the text begins
 */
record ChunkText(InputStream utf8, long offset, ChunkBytes source) implements Closeable {
    static ChunkText open(Chunk chunk, ReaderSettings settings) throws IOException {
        // Every chunk looks at the head of its file, since a mark there decides how all of it is read.
        ChunkBytes source = ChunkBytes.open(new Chunk(chunk.path(), 0, chunk.end()), settings);
        try {
            BOMInputStream unmarked = Encodings.withoutMark(source.bytes());
            ByteOrderMark mark = unmarked.getBOM();
            Charset charset = mark == null ? settings.encoding() : Charset.forName(mark.getCharsetName());
            boolean cuttable = source.cuttable() && Encodings.isCuttable(charset);
            if (chunk.offset() == 0) {
                long offset = mark != null && charset.equals(UTF_8) ? mark.length() : 0;
                InputStream own =
                        cuttable ? new OwnedBytes(unmarked, offset, source.end(), settings.delimiters()) : unmarked;
                return new ChunkText(Encodings.toUtf8(own, charset), offset, source);
            }
            if (!cuttable) {
                // Nothing is left to read here but the last byte, which shows that the file hasn't shrunk.
                source.stored().seek(chunk.end() - 1);
                source.stored().readByte();
                return new ChunkText(InputStream.nullInputStream(), chunk.offset(), source);
            }
            source.close();
            source = ChunkBytes.open(chunk, settings);
            OwnedBytes own = new OwnedBytes(
                    new BufferedInputStream(source.bytes()), chunk.offset(), source.end(), settings.delimiters());
            own.skipPartialRecord();
            return new ChunkText(Encodings.toUtf8(own, charset), own.position(), source);
        } catch (IOException | RuntimeException e) {
            IOUtils.closeStream(source);
            throw e;
        }
    }

    /** How far into the stored file reading has come. */
    long storedPosition() throws IOException {
        return source.stored().getPos();
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
