package org.splitlab.formats.files;

import java.util.Optional;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.Lz4Codec;
import org.apache.hadoop.io.compress.SnappyCodec;

/** What the planner takes a file to cost, in bytes of plain text that could be read in the same time. */
public final class FileCosts {
    /** Opening a local file takes a few system calls. */
    public static final long OPEN_LOCAL = 16L << 10;
    /** Opening any other takes round trips to a NameNode and a DataNode. */
    public static final long OPEN_REMOTE = 256L << 10;

    private FileCosts() {}

    public static long opening(Path file) {
        return DirectLocalFileSystem.isLocal(file) ? OPEN_LOCAL : OPEN_REMOTE;
    }

    /** What each stored byte costs: text expands, and decoding it takes time too. */
    public static int perByte(Optional<CompressionCodec> codec) {
        if (codec.isEmpty()) {
            return 1;
        }
        if (codec.get() instanceof BZip2Codec) {
            return 32;
        }
        return codec.get() instanceof SnappyCodec || codec.get() instanceof Lz4Codec ? 3 : 6;
    }
}
