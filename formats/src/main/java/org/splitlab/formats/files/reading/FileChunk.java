package org.splitlab.formats.files.reading;

import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;

/** A range of one file's stored bytes: what a {@link CombineFileSplit} holds a list of. */
record FileChunk(Path path, long offset, long length) {
    long end() {
        return offset + length;
    }
}
