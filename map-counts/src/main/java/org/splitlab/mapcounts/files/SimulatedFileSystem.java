package org.splitlab.mapcounts.files;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.ContentSummary;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * Simulated files, for a class that lists its input itself. Its root holds the whole input, as one of Hadoop's formats
 * would list it. Hadoop makes it by reflection, so the files reach it in the configuration's class loader.
 */
final class SimulatedFileSystem extends ListedFileSystem {
    private static final String SCHEME = "simulated";
    static final Path ROOT = new Path(SCHEME + ":///");

    /** The files of one plan. */
    static final class Contents extends ClassLoader {
        private final List<FileStatus> root;
        private final Map<String, LocatedFileStatus> files = new LinkedHashMap<>();
        private final Set<String> directories = new HashSet<>(Set.of("/"));
        private volatile @Nullable Path opened;

        /** Makes these the configuration's default file system. */
        Contents(Listing listing, Configuration conf) {
            super(conf.getClassLoader());
            root = listing.listStatus(conf);
            for (LocatedFileStatus file : listing.files()) {
                files.put(name(file.getPath()), file);
                Path parent = file.getPath().getParent();
                while (parent != null && directories.add(name(parent))) {
                    parent = parent.getParent();
                }
            }
            root.stream().filter(FileStatus::isDirectory).forEach(entry -> directories.add(name(entry.getPath())));
            conf.setClassLoader(this);
            conf.setClass("fs." + SCHEME + ".impl", SimulatedFileSystem.class, FileSystem.class);
            conf.setBoolean("fs." + SCHEME + ".impl.disable.cache", true);
            FileSystem.setDefaultUri(conf, ROOT.toUri());
        }

        @Nullable
        LocatedFileStatus file(Path path) {
            return files.get(name(path));
        }

        /** A file that the class tried to read. */
        Optional<String> opened() {
            return Optional.ofNullable(opened).map(SimulatedFileSystem::name);
        }

        /** A driver's class loader hides our classes. */
        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            return name.equals(SimulatedFileSystem.class.getName()) ? SimulatedFileSystem.class : super.findClass(name);
        }
    }

    SimulatedFileSystem() {
        super(List.of(), new Configuration(false));
    }

    private static String name(Path path) {
        return path.toUri().getPath();
    }

    private Contents contents() {
        return (Contents) getConf().getClassLoader();
    }

    @Override
    public URI getUri() {
        return ROOT.toUri();
    }

    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
        Path own = new Path(SCHEME, null, name(path));
        LocatedFileStatus file = contents().file(path);
        if (file != null) {
            return Listing.Builder.status(own, file.getLen(), file.getBlockSize(), copy(file.getBlockLocations()));
        }
        if (!contents().directories.contains(name(path))) {
            throw new FileNotFoundException(name(path) + " is none of the simulated files.");
        }
        return Listing.Builder.status(own, 0, 0, null);
    }

    /** Hadoop copies a block's fields, which a simulated one leaves empty. */
    private static BlockLocation[] copy(BlockLocation[] blocks) throws IOException {
        BlockLocation[] copies = new BlockLocation[blocks.length];
        for (int i = 0; i < blocks.length; i++) {
            BlockLocation block = blocks[i];
            copies[i] = new BlockLocation(
                    block.getHosts(), block.getHosts(), block.getTopologyPaths(), block.getOffset(), block.getLength());
        }
        return copies;
    }

    @Override
    public FileStatus[] listStatus(Path path) throws IOException {
        FileStatus status = getFileStatus(path);
        if (status.isFile()) {
            return new FileStatus[] {status};
        }
        boolean isRoot = name(path).equals("/");
        List<FileStatus> entries = new ArrayList<>();
        for (FileStatus entry : isRoot ? contents().root : contents().files.values()) {
            if (isRoot || name(entry.getPath()).startsWith(name(path) + "/")) {
                entries.add(getFileStatus(entry.getPath()));
            }
        }
        return entries.toArray(FileStatus[]::new);
    }

    @Override
    public ContentSummary getContentSummary(Path path) throws IOException {
        long bytes = 0;
        for (FileStatus entry : listStatus(path)) {
            bytes += entry.isFile()
                    ? entry.getLen()
                    : getContentSummary(entry.getPath()).getLength();
        }
        return new ContentSummary.Builder().length(bytes).build();
    }

    @Override
    public BlockLocation[] getFileBlockLocations(FileStatus file, long start, long length) throws IOException {
        return Stream.of(super.getFileBlockLocations(getFileStatus(file.getPath()), start, length))
                .filter(block -> block.getOffset() - start < length && start < block.getOffset() + block.getLength())
                .toArray(BlockLocation[]::new);
    }

    @Override
    public FSDataInputStream open(Path path, int bufferSize) throws IOException {
        contents().opened = getFileStatus(path).getPath();
        throw new IOException("Simulated files hold no data.");
    }
}
