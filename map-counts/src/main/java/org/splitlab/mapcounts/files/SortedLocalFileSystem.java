package org.splitlab.mapcounts.files;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.hadoop.util.functional.RemoteIterators;
import org.splitlab.formats.local.DirectLocalFileSystem;

/** Lists local files by name, as HDFS does, so that a class makes the same plan on every disk. */
final class SortedLocalFileSystem extends LocalFileSystem {
    SortedLocalFileSystem() {
        super(new DirectLocalFileSystem());
    }

    @Override
    public FileStatus[] listStatus(Path directory) throws IOException {
        return Stream.of(super.listStatus(directory)).sorted().toArray(FileStatus[]::new);
    }

    @Override
    public RemoteIterator<LocatedFileStatus> listLocatedStatus(Path directory) throws IOException {
        List<LocatedFileStatus> entries = RemoteIterators.toList(super.listLocatedStatus(directory));
        Collections.sort(entries);
        return RemoteIterators.remoteIteratorFromIterable(entries);
    }
}
