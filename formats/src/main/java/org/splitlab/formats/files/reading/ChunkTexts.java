package org.splitlab.formats.files.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.files.codecs.Bzip2Text;
import org.splitlab.formats.files.codecs.FileType;

/**
 * The texts that a chunk owns: its part of a file, or each member of an archive. If a file turns out to be
 * unsplittable, such as UTF-16 or gzip under a plain name, its first chunk owns all of it and the others nothing.
 */
final class ChunkTexts implements Closeable {
    private final FileChunk chunk;
    private final ReaderSettings settings;
    private final FSDataInputStream stored;
    private final Unpacker unpacker;
    private boolean finished;

    /**
     * UTF-8 with no BOM.
     *
     * @param offset where in the file or member these bytes begin
     * @param isPacked whether a codec or an archive lies around it
     */
    record Utf8Text(InputName name, InputStream bytes, long offset, boolean isPacked) {}

    ChunkTexts(FileChunk chunk, FSDataInputStream stored, ReaderSettings settings) {
        this.chunk = chunk;
        this.settings = settings;
        this.stored = stored;
        this.unpacker = new Unpacker(chunk, stored, settings);
    }

    /** The next text; null after the last. */
    @Nullable
    Utf8Text next(TaskAttemptContext task) throws IOException {
        // Every chunk looks at the head of its file, since a signature or a BOM there decides how all of it is read.
        Layer layer = finished ? null : unpacker.next();
        Utf8Text text = layer == null ? null : ownedPart(layer);
        finished = text == null || chunk.offset() > 0;
        if (text == null) {
            checkLength();
        }
        if (chunk.offset() == 0) {
            unpacker.count(task);
        }
        return text;
    }

    private @Nullable Utf8Text ownedPart(Layer layer) throws IOException {
        BOMInputStream withoutBom = Encodings.withoutBom(layer);
        ByteOrderMark bom = withoutBom.getBOM();
        Charset charset = bom == null ? settings.encoding() : Charset.forName(bom.getCharsetName());
        if (Encodings.needsBom(charset) && !layer.isEmpty()) {
            throw ReadFaults.unknownByteOrder(layer.name(), charset);
        }
        boolean isPlain = layer.depth() == 0;
        Bzip2Text bzip2 = layer.depth() == 1 ? unpacker.outermostBzip2().orElse(null) : null;
        boolean splittable = (isPlain || (bzip2 != null && !settings.exactOffsets())) && settings.isSplittable(charset);
        if (chunk.offset() == 0) {
            long offset = bom != null && charset.equals(UTF_8) ? bom.length() : 0;
            InputStream own = splittable
                    ? new RecordAlignedInputStream(
                            withoutBom, offset, bzip2 == null ? chunk::end : bzip2::end, settings)
                    : withoutBom;
            return new Utf8Text(layer.name(), Encodings.toUtf8(own, charset), offset, !isPlain);
        }
        if (!splittable) {
            return null;
        }
        RecordAlignedInputStream own = isPlain ? plainFromOffset() : bzip2FromOffset(layer);
        own.skipPartialRecord();
        return new Utf8Text(layer.name(), Encodings.toUtf8(own, charset), own.position(), !isPlain);
    }

    private RecordAlignedInputStream plainFromOffset() throws IOException {
        stored.seek(chunk.offset());
        return new RecordAlignedInputStream(new BufferedInputStream(stored), chunk.offset(), chunk::end, settings);
    }

    private RecordAlignedInputStream bzip2FromOffset(Layer head) throws IOException {
        stored.seek(Bzip2Text.firstByteToRead(chunk.offset()));
        Bzip2Text text;
        try {
            text = new Bzip2Text(stored, chunk.offset(), chunk.end());
        } catch (IOException e) {
            throw ReadFaults.ofDecoder(head.name(), FileType.BZIP2, e);
        }
        Layer explained = head.decompressed(FileType.BZIP2, () -> text);
        return new RecordAlignedInputStream(new BufferedInputStream(explained), chunk.offset(), text::end, settings);
    }

    /** The chunk's last byte shows that the file hasn't shrunk. */
    private void checkLength() throws IOException {
        if (stored.getPos() < chunk.end()) {
            stored.seek(chunk.end() - 1);
            stored.readByte();
        }
    }

    /** How far into the stored file reading has come. */
    long storedPosition() throws IOException {
        return stored.getPos();
    }

    @Override
    public void close() throws IOException {
        unpacker.close();
        stored.close();
    }
}
