package org.splitlab.mapcounts.files;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/**
 * A path that leads back to its listing. The old formats ask a path's file system about each file again, and so are
 * answered from memory; and the files of a split are found without a search.
 */
final class ListedPath extends Path {
    private static final long serialVersionUID = 1L;

    private final transient FileSystem fs;
    private final int index;

    ListedPath(Path path, FileSystem fs, int index) {
        super(path.toUri());
        this.fs = fs;
        this.index = index;
    }

    int index() {
        return index;
    }

    @Override
    public FileSystem getFileSystem(Configuration conf) {
        return fs;
    }
}
