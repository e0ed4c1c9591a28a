package org.splitlab.mapcounts.files;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.ContentSummary;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.Progressable;
import org.apache.hadoop.util.functional.FutureIO;
import org.splitlab.formats.files.listing.ObjectStores;
import org.splitlab.formats.local.DirectLocalFileSystem;

/** A read-only file system that answers from a listing. Only {@link #open} goes to the real file. */
class ListedFileSystem extends FileSystem {
    private final List<LocatedFileStatus> files;
    private final Configuration conf;

    ListedFileSystem(List<LocatedFileStatus> files, Configuration conf) {
        this.files = files;
        this.conf = conf;
        setConf(conf);
    }

    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
        int index = Listing.indexOf(path);
        return index < 0 ? new FileStatus(0, true, 1, 0, 0, path) : files.get(index);
    }

    @Override
    public ContentSummary getContentSummary(Path path) throws IOException {
        return new ContentSummary.Builder().length(getFileStatus(path).getLen()).build();
    }

    @Override
    public BlockLocation[] getFileBlockLocations(FileStatus file, long start, long length) throws IOException {
        return file instanceof LocatedFileStatus located && file.isFile()
                ? located.getBlockLocations()
                : new BlockLocation[0];
    }

    @Override
    public FSDataInputStream open(Path path, int bufferSize) throws IOException {
        Path real = new Path(path.toUri());
        FileSystem fs = DirectLocalFileSystem.forPath(real, conf);
        if (!ObjectStores.holds(real)) {
            return fs.open(real, bufferSize);
        }
        // With its status, a store isn't asked about the file again.
        return FutureIO.awaitFuture(
                fs.openFile(real).withFileStatus(getFileStatus(path)).build());
    }

    @Override
    protected void checkPath(Path path) {
        // A listing may span file systems.
    }

    @Override
    public URI getUri() {
        return URI.create("listed:///");
    }

    @Override
    public Path getWorkingDirectory() {
        return new Path("/");
    }

    @Override
    public void setWorkingDirectory(Path directory) {
        throw unsupported();
    }

    @Override
    public FileStatus[] listStatus(Path directory) throws IOException {
        throw unsupported();
    }

    @Override
    public FSDataOutputStream create(
            Path path,
            FsPermission permission,
            boolean overwrite,
            int bufferSize,
            short replication,
            long blockSize,
            Progressable progress) {
        throw unsupported();
    }

    @Override
    public FSDataOutputStream append(Path path, int bufferSize, Progressable progress) {
        throw unsupported();
    }

    @Override
    public boolean rename(Path from, Path to) {
        throw unsupported();
    }

    @Override
    public boolean delete(Path path, boolean recursive) {
        throw unsupported();
    }

    @Override
    public boolean mkdirs(Path path, FsPermission permission) {
        throw unsupported();
    }

    private static UnsupportedOperationException unsupported() {
        return new UnsupportedOperationException("A listing only tells of the files in it");
    }
}
