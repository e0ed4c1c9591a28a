package org.splitlab.formats.files.packing;

import org.apache.hadoop.fs.Path;
import org.splitlab.formats.files.codecs.FileType;
import org.splitlab.formats.local.DirectLocalFileSystem;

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
    public static int perByte(FileType type) {
        return switch (type) {
            case TEXT, TAR -> 1;
            case HADOOP_SNAPPY, FRAMED_SNAPPY, HADOOP_LZ4 -> 3;
            case BZIP2 -> 32;
            default -> type.isRefused() ? 1 : 6;
        };
    }
}
