package org.splitlab.formats.files.reading;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.util.functional.CallableRaisingIOE;
import org.splitlab.formats.files.requests.RequestPool;

/**
 * Opens the files of a split's chunks, in order. While the map reads one, threads read the small ones after it into
 * memory. They only fetch bytes and keep no file open, so all else happens in the map's thread when the file's turn comes.
 */
final class ReadAhead implements Closeable {
    /** An HDFS client keeps this many connections to DataNodes. Each further one would be made anew, with a SASL handshake. */
    private static final int HDFS_THREADS = 16;

    private static final int STORE_THREADS = 32;
    /** Enough that the threads go on while the map waits for one slow answer. */
    private static final int FILES_PER_THREAD = 16;
    /** The memory must hold this many of the largest file that is read ahead. */
    private static final int MIN_FILES_HELD = 4;

    private final CombineFileSplit split;
    private final ReaderSettings settings;
    private final RequestPool pool;
    private final Map<String, FileSystem> fileSystems = new HashMap<>();
    private final Queue<Fetch> fetches = new ArrayDeque<>();
    private int nextToFetch;
    private long bytesHeld;

    private record Fetch(int index, long bytes, CallableRaisingIOE<FetchedFile> file) {}

    ReadAhead(CombineFileSplit split, ReaderSettings settings) throws IOException {
        this.split = split;
        this.settings = settings;
        this.pool = new RequestPool(
                settings.conf(),
                Arrays.stream(split.getPaths()).anyMatch(ReadAhead::isOnHdfs) ? HDFS_THREADS : STORE_THREADS);
    }

    /** The whole file of a chunk. The chunks before it must have been closed. */
    FSDataInputStream open(int index) throws IOException {
        while (!fetches.isEmpty() && fetches.element().index < index) {
            bytesHeld -= fetches.remove().bytes;
        }
        FileChunk chunk = FileChunk.of(split, index);
        FileSystem fs = fileSystem(chunk.path());
        if (pool.serves(chunk.path())) {
            fetchAfter(index);
        }
        Fetch fetch = fetches.peek();
        return fetch != null && fetch.index == index ? new FSDataInputStream(fetch.file.apply()) : chunk.open(fs);
    }

    private void fetchAfter(int current) throws IOException {
        nextToFetch = Math.max(nextToFetch, current + 1);
        for (; nextToFetch < split.getNumPaths() && fetches.size() < FILES_PER_THREAD * pool.threads(); nextToFetch++) {
            FileChunk chunk = FileChunk.of(split, nextToFetch);
            if (!pool.serves(chunk.path())
                    || !chunk.mayBeWholeFile()
                    || chunk.length() > settings.readAheadBytes() / MIN_FILES_HELD) {
                continue;
            }
            // A file system is first reached in its file's turn, since that can fail too.
            FileSystem fs = fileSystems.get(fileSystemName(chunk.path()));
            if (fs == null || bytesHeld + chunk.length() > settings.readAheadBytes()) {
                return;
            }
            bytesHeld += chunk.length();
            fetches.add(new Fetch(nextToFetch, chunk.length(), pool.send(() -> new FetchedFile(chunk, fs))));
        }
    }

    private FileSystem fileSystem(Path file) throws IOException {
        String name = fileSystemName(file);
        FileSystem fs = fileSystems.get(name);
        if (fs == null) {
            fs = settings.fileSystem(file);
            fileSystems.put(name, fs);
        }
        return fs;
    }

    private static boolean isOnHdfs(Path file) {
        String scheme = file.toUri().getScheme();
        return "hdfs".equals(scheme) || "viewfs".equals(scheme);
    }

    private static String fileSystemName(Path file) {
        return file.toUri().getScheme() + ":" + file.toUri().getAuthority();
    }

    @Override
    public void close() {
        pool.close();
        fetches.clear();
    }
}
