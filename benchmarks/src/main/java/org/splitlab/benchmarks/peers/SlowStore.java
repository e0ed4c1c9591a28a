package org.splitlab.benchmarks.peers;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;

/** Local files as {@code slow:/path}, where a status, an open and each page of a listing is a request of 20 ms. */
public final class SlowStore extends RawLocalFileSystem {
    private static final int REQUEST_MILLIS = 20;
    private static final int ENTRIES_PER_PAGE = 1000;
    private static final long BLOCK_BYTES = 32 << 20;

    private final RawLocalFileSystem local = new RawLocalFileSystem();

    @Override
    public void initialize(URI uri, Configuration conf) throws IOException {
        super.initialize(uri, conf);
        local.initialize(local.getUri(), conf);
    }

    @Override
    public URI getUri() {
        return URI.create("slow:///");
    }

    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
        request(1);
        return status(pathToFile(path));
    }

    @Override
    public FileStatus[] listStatus(Path path) throws IOException {
        File[] entries = pathToFile(path).listFiles();
        if (entries == null) {
            return new FileStatus[] {getFileStatus(path)};
        }
        request(1 + entries.length / ENTRIES_PER_PAGE);
        Arrays.sort(entries);
        FileStatus[] statuses = new FileStatus[entries.length];
        for (int entry = 0; entry < entries.length; entry++) {
            statuses[entry] = status(entries[entry]);
        }
        return statuses;
    }

    @Override
    public FSDataInputStream open(Path path, int bufferSize) throws IOException {
        request(1);
        return local.open(new Path(pathToFile(path).toURI()), bufferSize);
    }

    private FileStatus status(File file) throws FileNotFoundException {
        if (!file.exists()) {
            throw new FileNotFoundException(file.toString());
        }
        return new FileStatus(
                file.length(), file.isDirectory(), 1, BLOCK_BYTES, 0, new Path("slow", null, file.toString()));
    }

    private static void request(int times) throws InterruptedIOException {
        try {
            Thread.sleep((long) times * REQUEST_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }
}
