package org.splitlab.mapcounts;

import org.apache.hadoop.fs.LocatedFileStatus;
import org.splitlab.formats.local.FileNames;

/** A byte range of one file within a split. */
public record SplitChunk(LocatedFileStatus file, long offset, long length) {
    public String path() {
        return FileNames.show(file.getPath());
    }
}
