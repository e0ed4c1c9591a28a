package org.splitlab.formats.files.listing;

import static java.util.Collections.synchronizedMap;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FilterFileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.hadoop.util.functional.RemoteIterators;

/**
 * An object store as a walk sees it. One flat listing of a tree answers for all its directories and files, which would
 * each cost a request. Such a listing doesn't show a directory that has no file below it. Several threads may ask
 * at once.
 */
final class FlatListings extends FilterFileSystem {
    private final Map<Path, List<LocatedFileStatus>> entries = synchronizedMap(new HashMap<>());
    private final Map<Path, LocatedFileStatus> statuses = synchronizedMap(new HashMap<>());
    private final Set<Path> listedToAnyDepth = ConcurrentHashMap.newKeySet();

    FlatListings(FileSystem store) {
        super(store);
    }

    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
        FileStatus known = statuses.get(path);
        if (known != null) {
            return known;
        }
        if (entries.containsKey(path.getParent())) {
            throw new FileNotFoundException(path.toString());
        }
        FileStatus status = fs.getFileStatus(path);
        if (status.isDirectory()) {
            statuses.put(path, new LocatedFileStatus(status, null));
        }
        return status;
    }

    /** For a glob, which may pick a few entries of a directory that has millions of files below it. */
    @Override
    public FileStatus[] listStatus(Path directory) throws IOException {
        if (!entries.containsKey(directory)) {
            List<LocatedFileStatus> listed = RemoteIterators.toList(fs.listLocatedStatus(directory));
            listed.forEach(entry -> statuses.put(entry.getPath(), entry));
            entries.put(directory, listed);
        }
        return entries.get(directory).toArray(FileStatus[]::new);
    }

    /** Where a glob has picked most of a directory's subdirectories, one listing serves them all. */
    void expect(Path directory, List<FileStatus> picked) throws IOException {
        long wanted = picked.stream().filter(FileStatus::isDirectory).count();
        long all = entries.getOrDefault(directory, List.of()).stream()
                .filter(FileStatus::isDirectory)
                .count();
        if (wanted > 1 && wanted * 2 >= all) {
            listLocatedStatus(directory);
        }
    }

    /** For a walk, which will ask for all that is below. */
    @Override
    public RemoteIterator<LocatedFileStatus> listLocatedStatus(Path path) throws IOException {
        LocatedFileStatus known = statuses.get(path);
        if (!listedToAnyDepth.contains(path)) {
            if (known != null && known.isFile()) {
                return RemoteIterators.remoteIteratorFromSingleton(known);
            }
            listTree(path);
        }
        return RemoteIterators.remoteIteratorFromIterable(entries.getOrDefault(path, List.of()));
    }

    private void listTree(Path root) throws IOException {
        Map<Path, List<LocatedFileStatus>> tree = new HashMap<>(Map.of(root, new ArrayList<>()));
        RemoteIterators.foreach(fs.listFiles(root, true), file -> add(file, root, tree));
        // S3 gives a directory's files ahead of its subdirectories.
        tree.values().forEach(listed -> listed.sort(Comparator.comparing(FileStatus::isDirectory)));
        entries.putAll(tree);
        listedToAnyDepth.addAll(tree.keySet());
    }

    private void add(LocatedFileStatus entry, Path root, Map<Path, List<LocatedFileStatus>> tree) {
        Path path = entry.getPath();
        statuses.put(path, entry);
        // A file lists as itself.
        Path parent = path.equals(root) ? root : path.getParent();
        if (!tree.containsKey(parent)) {
            add(new LocatedFileStatus(new FileStatus(0, true, 0, 0, 0, parent), null), root, tree);
        }
        tree.computeIfAbsent(parent, directory -> new ArrayList<>()).add(entry);
    }
}
