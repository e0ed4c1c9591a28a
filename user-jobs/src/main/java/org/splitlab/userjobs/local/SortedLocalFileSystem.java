package org.splitlab.userjobs.local;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.hadoop.util.functional.RemoteIterators;
import org.splitlab.formats.local.DirectLocalFileSystem;

/** Lists files in order of name, as HDFS does, so that a format that combines them plans alike on every disk. */
public final class SortedLocalFileSystem extends LocalFileSystem {
    /** Names the class that serves {@code file:} paths. */
    public static final String KEY = ForklessLocalFileSystem.KEY;

    public SortedLocalFileSystem() {
        super(new DirectLocalFileSystem());
    }

    @Override
    public FileStatus[] listStatus(Path directory) throws IOException {
        FileStatus[] files = super.listStatus(directory);
        Arrays.sort(files);
        return files;
    }

    @Override
    public RemoteIterator<LocatedFileStatus> listLocatedStatus(Path directory) throws IOException {
        List<LocatedFileStatus> files = RemoteIterators.toList(super.listLocatedStatus(directory));
        Collections.sort(files);
        return RemoteIterators.remoteIteratorFromIterable(files);
    }
}
