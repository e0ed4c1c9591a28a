package org.splitlab.formats.files;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.Lz4Codec;
import org.apache.hadoop.io.compress.SnappyCodec;
import org.splitlab.formats.InputException;

/**
 * A file's decompressed bytes, from a chunk's start to the end of the file.
 *
 * @param stored the file itself, whose position tells the progress
 * @param end where in the bytes the next chunk begins
 * @param cuttable whether the codec lets a chunk begin in the middle
 */
record ChunkBytes(InputStream bytes, FSDataInputStream stored, LongSupplier end, boolean cuttable)
        implements Closeable {
    /** Read as plain files, these would yield junk words. */
    private static final Set<String> ALWAYS_COMPRESSED = Set.of(".xz", ".lzma", ".lzo");

    private static final int FILE_BUFFER_BYTES = 4096;

    static ChunkBytes open(Chunk chunk, ReaderSettings settings) throws IOException {
        FileSystem fs = settings.fileSystem(chunk.path());
        FSDataInputStream stored = fs.open(chunk.path(), FILE_BUFFER_BYTES);
        try {
            Optional<CompressionCodec> codec = settings.codecs().of(chunk.path());
            return codec.isEmpty() ? plain(chunk, stored) : decompressed(chunk, stored, codec.get(), fs);
        } catch (IOException | RuntimeException e) {
            IOUtils.closeStream(stored);
            throw e;
        }
    }

    private static ChunkBytes plain(Chunk chunk, FSDataInputStream stored) throws IOException {
        if (ALWAYS_COMPRESSED.contains(Codecs.suffix(chunk.path()))) {
            throw unusableCodec(chunk, "Hadoop has none");
        }
        stored.seek(chunk.offset());
        return new ChunkBytes(stored, stored, chunk::end, true);
    }

    private static ChunkBytes decompressed(Chunk chunk, FSDataInputStream stored, CompressionCodec codec, FileSystem fs)
            throws IOException {
        if (Codecs.isSplittable(codec)) {
            Bzip2Text text = new Bzip2Text(stored, chunk.offset(), chunk.end());
            return new ChunkBytes(text, stored, text::end, true);
        }
        try {
            InputStream bytes = codec instanceof SnappyCodec || codec instanceof Lz4Codec
                    ? new StrictBlockStream(
                            stored, fs.getFileStatus(chunk.path()).getLen(), codec.createDecompressor())
                    : codec.createInputStream(stored);
            return new ChunkBytes(bytes, stored, () -> Long.MAX_VALUE, false);
        } catch (RuntimeException | LinkageError e) {
            throw unusableCodec(chunk, e.toString());
        }
    }

    private static InputException unusableCodec(Chunk chunk, String why) {
        return ReadFaults.of(chunk, "its codec can't be loaded (" + why + "). Decompress it, or use gzip or bzip2.");
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }
}
