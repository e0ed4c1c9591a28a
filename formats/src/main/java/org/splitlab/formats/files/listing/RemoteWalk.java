package org.splitlab.formats.files.listing;

import static java.util.Objects.requireNonNull;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsAction;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.fs.viewfs.ViewFileSystem;
import org.apache.hadoop.security.AccessControlException;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.util.functional.CallableRaisingIOE;
import org.apache.hadoop.util.functional.RemoteIterators;
import org.splitlab.formats.files.requests.RequestPool;

/**
 * Lists HDFS and other remote file systems, with one call a directory that brings the block locations along. The calls for
 * the inputs, and for the directories of one depth, are sent together, and their answers taken in order.
 */
final class RemoteWalk {
    private final NameFilter names;
    private final Map<Path, List<Path>> entries;
    private final RequestPool pool;
    private final Map<Path, FileSystem> roots = new LinkedHashMap<>();
    private final Set<Path> seenDirectories = new HashSet<>();
    private final Set<Path> seenFiles = new HashSet<>();
    private final List<LocatedFileStatus> files = new ArrayList<>();

    /** The entries of a directory, or a file as its own entry. Two mount points can lead to one real path. */
    private record Listing(FileSystem fs, Path path, Path real, List<LocatedFileStatus> entries) {
        static Listing of(FileSystem fs, Path path) throws IOException {
            try {
                Path real = fs instanceof ViewFileSystem ? fs.resolvePath(path) : path;
                return new Listing(fs, path, real, RemoteIterators.toList(fs.listLocatedStatus(path)));
            } catch (FileNotFoundException e) {
                throw InputListing.fault(path, "doesn't exist.");
            } catch (AccessControlException e) {
                throw InputListing.unreadable(path);
            }
        }

        Path realPathOf(Path entry) {
            if (!(fs instanceof ViewFileSystem)) {
                return entry;
            }
            return entry.equals(path) ? real : new Path(real, new Path(null, null, entry.getName()));
        }
    }

    RemoteWalk(NameFilter names, Map<Path, List<Path>> entries, RequestPool pool) {
        this.entries = entries;
        this.names = names;
        this.pool = pool;
    }

    void add(FileSystem fs, Path root) {
        roots.put(root, fs);
    }

    List<LocatedFileStatus> finish() throws IOException {
        for (CallableRaisingIOE<Listing> answer :
                pool.sendAll(List.copyOf(roots.keySet()), root -> Listing.of(requireNonNull(roots.get(root)), root))) {
            walk(answer.apply());
        }
        return files;
    }

    private void walk(Listing root) throws IOException {
        List<Path> directories = visit(root);
        while (!directories.isEmpty()) {
            List<Path> deeper = new ArrayList<>();
            for (CallableRaisingIOE<Listing> answer : pool.sendAll(directories, path -> Listing.of(root.fs, path))) {
                deeper.addAll(visit(answer.apply()));
            }
            directories = deeper;
        }
    }

    /** Takes the files, and returns the directories that are new. */
    private List<Path> visit(Listing listing) throws IOException {
        String user = UserGroupInformation.getCurrentUser().getShortUserName();
        List<Path> accepted = new ArrayList<>();
        List<Path> directories = new ArrayList<>();
        List<Path> doubtful = new ArrayList<>();
        for (LocatedFileStatus entry : listing.entries) {
            Path path = entry.getPath();
            boolean isItself = path.equals(listing.path);
            if (!isItself) {
                if (!names.accepts(path, path.getName())) {
                    continue;
                }
                accepted.add(path);
                entries.put(listing.path, accepted);
            }
            if (entry.isDirectory() || (entry.isSymlink() && !isItself)) {
                // ViewFs lists a mount point as a link, and follows it when asked for its entries.
                if (seenDirectories.add(path)) {
                    directories.add(path);
                }
            } else if (seenFiles.add(listing.realPathOf(path))) {
                files.add(entry);
                if (!bitsAllowReading(entry, user)) {
                    doubtful.add(path);
                }
            }
        }
        for (CallableRaisingIOE<Path> answer : pool.sendAll(doubtful, file -> checkReadable(listing.fs, file))) {
            answer.apply();
        }
        return directories;
    }

    /** Where they don't, a group or an ACL may, and only the server knows. */
    private static boolean bitsAllowReading(FileStatus file, String user) {
        FsPermission bits = file.getPermission();
        return (user.equals(file.getOwner()) ? bits.getUserAction() : bits.getOtherAction()).implies(FsAction.READ);
    }

    private static Path checkReadable(FileSystem fs, Path file) throws IOException {
        try {
            fs.access(file, FsAction.READ);
            return file;
        } catch (FileNotFoundException e) {
            throw InputListing.fault(file, "doesn't exist.");
        } catch (AccessControlException e) {
            throw InputListing.unreadable(file);
        }
    }
}
