package org.splitlab.formats.files;

import java.io.IOException;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.io.compress.BlockDecompressorStream;
import org.apache.hadoop.io.compress.Decompressor;

/** Reads Snappy and LZ4 files to their very end. The stock stream takes a file that was cut short for a whole one. */
final class StrictBlockStream extends BlockDecompressorStream {
    private final FSDataInputStream file;
    private final long fileLength;
    private long endOfLastBlock;

    StrictBlockStream(FSDataInputStream file, long fileLength, Decompressor decompressor) throws IOException {
        super(file, decompressor);
        this.file = file;
        this.fileLength = fileLength;
    }

    @Override
    protected int getCompressedData() throws IOException {
        long room = fileLength - file.getPos() - Integer.BYTES;
        int length = room < 0 ? -1 : file.readInt();
        if (length < 0 || length > room) {
            throw new IOException("a block runs past the end of the file");
        }
        if (length > buffer.length) {
            buffer = new byte[length];
        }
        file.readFully(buffer, 0, length);
        endOfLastBlock = file.getPos();
        return length;
    }

    @Override
    protected int decompress(byte[] bytes, int offset, int length) throws IOException {
        int read = super.decompress(bytes, offset, length);
        // An empty block is one zero length. It ends the stock stream even where joined files go on after it.
        while (read < 0 && endOfLastBlock < fileLength) {
            if (file.getPos() != endOfLastBlock + Integer.BYTES) {
                throw new IOException("the file ends inside a block");
            }
            endOfLastBlock = file.getPos();
            eof = false;
            read = super.decompress(bytes, offset, length);
        }
        return read;
    }

    @Override
    public void close() throws IOException {
        try {
            super.close();
        } finally {
            decompressor.end();
        }
    }
}
