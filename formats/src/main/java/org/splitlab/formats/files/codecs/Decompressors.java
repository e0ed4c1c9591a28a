package org.splitlab.formats.files.codecs;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.compressors.snappy.FramedSnappyCompressorInputStream;

/**
 * The decoder for each compressed type. Each reads concatenated streams and refuses a truncated one. A library that Hadoop
 * lacks is named only in a class of its own, so a job needs it only when it meets such a file.
 */
public final class Decompressors {
    private Decompressors() {}

    public static InputStream open(FileType type, InputStream in) throws IOException {
        return switch (type) {
            case GZIP -> new GzipMembers(in);
            case BZIP2 -> new Bzip2Text(in, 0, Long.MAX_VALUE);
            case ZSTANDARD -> ZstandardFrames.decompress(in);
            case XZ -> XzStreams.decompress(in);
            case HADOOP_LZ4 -> HadoopBlocks.lz4(in);
            case HADOOP_SNAPPY -> HadoopBlocks.snappy(in);
            case FRAMED_LZ4 -> new Lz4Frames(in);
            case FRAMED_SNAPPY -> new FramedSnappyCompressorInputStream(new BufferedInputStream(in));
            default -> throw new IllegalArgumentException(type + " has no decoder here");
        };
    }
}
