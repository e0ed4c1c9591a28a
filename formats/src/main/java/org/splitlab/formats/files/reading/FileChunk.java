package org.splitlab.formats.files.reading;

import static org.apache.hadoop.fs.Options.OpenFileOptions.FS_OPTION_OPENFILE_LENGTH;

import java.io.IOException;
import java.util.OptionalLong;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.util.functional.FutureIO;

/** A range of one file's stored bytes: what a {@link CombineFileSplit} holds a list of. */
record FileChunk(Path path, long offset, long length, OptionalLong fileLength) {
    private static final int FILE_BUFFER_BYTES = 4096;

    static FileChunk of(CombineFileSplit split, int index) {
        return new FileChunk(
                split.getPath(index),
                split.getOffset(index),
                split.getLength(index),
                split instanceof SplitWithFileLengths known
                        ? OptionalLong.of(known.fileLength(index))
                        : OptionalLong.empty());
    }

    long end() {
        return offset + length;
    }

    /** Most splits don't say how long the file is, so the first of its several chunks may pass too. */
    boolean mayBeWholeFile() {
        return offset == 0 && length == fileLength.orElse(length);
    }

    /** Opens the whole file. */
    FSDataInputStream open(FileSystem fs) throws IOException {
        return fileLength.isEmpty()
                ? fs.open(path, FILE_BUFFER_BYTES)
                : FutureIO.awaitFuture(fs.openFile(path)
                        .opt(FS_OPTION_OPENFILE_LENGTH, Long.toString(fileLength.getAsLong()))
                        .build());
    }
}
