package org.splitlab.formats.files.listing;

import java.io.IOException;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.splitlab.formats.files.requests.RequestPool;
import org.splitlab.formats.local.DirectLocalFileSystem;

/** Expands and walks input paths. It remembers what an object store has answered, so use each for one input. */
public final class Lister {
    private static final int THREADS = 16;

    private final Configuration conf;
    private final Map<URI, FileSystem> stores = new HashMap<>();

    public Lister(Configuration conf) {
        this.conf = conf;
    }

    /** See {@link InputListing#expand}. */
    public List<Path> expand(Path input) throws IOException {
        FileSystem fs = fileSystem(input);
        try (RequestPool pool = new RequestPool(conf, THREADS)) {
            return Globs.expand(fs, qualified(fs, input), new NameFilter(path -> true), pool);
        }
    }

    /** Lists files, directories and globs. The filter is asked about what is found in them. */
    public InputListing list(List<Path> inputs, PathFilter filter) throws IOException {
        try (RequestPool pool = new RequestPool(conf, THREADS)) {
            return list(inputs, new NameFilter(filter), pool);
        }
    }

    private InputListing list(List<Path> inputs, NameFilter names, RequestPool pool) throws IOException {
        Map<Path, List<Path>> entries = new HashMap<>();
        LocalWalk local = new LocalWalk(conf, names, entries);
        RemoteWalk remote = new RemoteWalk(names, entries, pool);
        for (Path input : inputs) {
            FileSystem fs = fileSystem(input);
            for (Path root : Globs.expand(fs, qualified(fs, input), names, pool)) {
                if (isSuccessMarker(fs, root)) {
                    continue;
                }
                if (DirectLocalFileSystem.isLocal(root)) {
                    local.add(root);
                } else {
                    remote.add(fs, root);
                }
            }
        }
        List<LocatedFileStatus> files = local.finish();
        files.addAll(remote.finish());
        return new InputListing(files, names.hidden(), entries);
    }

    private FileSystem fileSystem(Path input) throws IOException {
        FileSystem fs = DirectLocalFileSystem.forPath(input, conf);
        return ObjectStores.holds(fs.makeQualified(input))
                ? stores.computeIfAbsent(fs.getUri(), bucket -> new FlatListings(fs))
                : fs;
    }

    /** A path made from a directory's URI keeps the slash, and then isn't equal to the parent of its entries. */
    private static Path qualified(FileSystem fs, Path input) {
        Path qualified = fs.makeQualified(input);
        URI uri = qualified.toUri();
        return uri.getPath().endsWith("/") ? new Path(uri.getScheme(), uri.getAuthority(), uri.getPath()) : qualified;
    }

    /** A shell expands {@code out/*} to include it, and it may hold a line about the job that wrote it. */
    private static boolean isSuccessMarker(FileSystem fs, Path named) throws IOException {
        return named.getName().equals(FileOutputCommitter.SUCCEEDED_FILE_NAME)
                && fs.exists(named)
                && fs.getFileStatus(named).isFile();
    }
}
