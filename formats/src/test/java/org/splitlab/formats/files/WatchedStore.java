package org.splitlab.formats.files;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.security.UserGroupInformation;

/** Local files under a remote scheme. It counts what is asked of it, and lets a test hold up or fail a request. */
final class WatchedStore extends RawLocalFileSystem {
    static final URI ROOT = URI.create("watched:///");
    /** A read of a file of this name fails after {@link #BYTES_BEFORE_FAILURE}. */
    static final String FAILING = "failing";

    static final int BYTES_BEFORE_FAILURE = 200_000;

    final AtomicInteger requestsInFlight = new AtomicInteger();
    final AtomicInteger mostRequestsInFlight = new AtomicInteger();
    final AtomicInteger opens = new AtomicInteger();
    final AtomicInteger openFiles = new AtomicInteger();
    final AtomicLong bytesRead = new AtomicLong();
    final Set<String> users = ConcurrentHashMap.newKeySet();
    final Set<Thread> threads = ConcurrentHashMap.newKeySet();
    /** Requests for names that start with "gated" wait until this many of them have arrived. */
    volatile CountDownLatch gate = new CountDownLatch(0);

    @Override
    public URI getUri() {
        return ROOT;
    }

    @Override
    public String getScheme() {
        return ROOT.getScheme();
    }

    private void request(Path path) throws IOException {
        users.add(UserGroupInformation.getCurrentUser().getUserName());
        threads.add(Thread.currentThread());
        mostRequestsInFlight.accumulateAndGet(requestsInFlight.incrementAndGet(), Math::max);
        try {
            if (path.getName().startsWith("gated")) {
                gate.countDown();
                if (!gate.await(60, SECONDS)) {
                    throw new AssertionError("Too few requests came at once.");
                }
            }
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        } finally {
            requestsInFlight.decrementAndGet();
        }
    }

    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
        FileStatus local = super.getFileStatus(path);
        return new FileStatus(local.getLen(), local.isDirectory(), 1, 1 << 30, 0, makeQualified(path));
    }

    @Override
    public FileStatus[] listStatus(Path path) throws IOException {
        request(path);
        FileStatus status = getFileStatus(path);
        return status.isFile() ? new FileStatus[] {status} : super.listStatus(path);
    }

    @Override
    public FSDataInputStream open(Path path, int bufferSize) throws IOException {
        request(path);
        WatchedInput file = new WatchedInput(super.open(path, 1), path.getName().contains(FAILING));
        opens.incrementAndGet();
        openFiles.incrementAndGet();
        return new FSDataInputStream(file);
    }

    private final class WatchedInput extends FSInputStream {
        private final FSDataInputStream file;
        private final long goodBytes;
        private boolean closed;

        WatchedInput(FSDataInputStream file, boolean fails) {
            this.file = file;
            this.goodBytes = fails ? BYTES_BEFORE_FAILURE : Long.MAX_VALUE;
        }

        @Override
        public int read() throws IOException {
            return file.read();
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            if (getPos() >= goodBytes) {
                throw new IOException("Connection reset");
            }
            int read = file.read(buffer, offset, (int) Math.min(length, goodBytes - getPos()));
            bytesRead.addAndGet(Math.max(0, read));
            return read;
        }

        @Override
        public void seek(long target) throws IOException {
            file.seek(target);
        }

        @Override
        public long getPos() throws IOException {
            return file.getPos();
        }

        @Override
        public boolean seekToNewSource(long target) {
            return false;
        }

        @Override
        public void close() throws IOException {
            file.close();
            openFiles.addAndGet(closed ? 0 : -1);
            closed = true;
        }
    }
}
