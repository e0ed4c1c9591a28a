package org.splitlab.formats.files.listing;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.hadoop.fs.permission.FsAction;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.fs.viewfs.ViewFileSystem;
import org.apache.hadoop.security.AccessControlException;
import org.apache.hadoop.security.UserGroupInformation;

/** Lists HDFS and other remote file systems, with one call a directory that brings the block locations along. */
final class RemoteWalk {
    private final NameFilter names;
    private final Map<Path, List<Path>> entries;
    private final Set<Path> seenDirectories = new HashSet<>();
    private final Set<Path> seenFiles = new HashSet<>();
    private final List<LocatedFileStatus> files = new ArrayList<>();

    RemoteWalk(NameFilter names, Map<Path, List<Path>> entries) {
        this.entries = entries;
        this.names = names;
    }

    List<LocatedFileStatus> files() {
        return files;
    }

    void add(FileSystem fs, Path root) throws IOException {
        String user = UserGroupInformation.getCurrentUser().getShortUserName();
        boolean hasMountPoints = fs instanceof ViewFileSystem;
        Deque<Path> pending = new ArrayDeque<>(List.of(root));
        while (!pending.isEmpty()) {
            Path current = pending.remove();
            try {
                // Two mount points can lead to one directory.
                Path real = hasMountPoints ? fs.resolvePath(current) : current;
                List<Path> accepted = new ArrayList<>();
                for (RemoteIterator<LocatedFileStatus> listed = fs.listLocatedStatus(current); listed.hasNext(); ) {
                    LocatedFileStatus entry = listed.next();
                    Path path = entry.getPath();
                    boolean isCurrent = path.equals(current);
                    if (!isCurrent) {
                        if (!names.accepts(path, path.getName())) {
                            continue;
                        }
                        accepted.add(path);
                        entries.put(current, accepted);
                    }
                    if (entry.isDirectory() || (entry.isSymlink() && !isCurrent)) {
                        // ViewFs lists a mount point as a link, and follows it when asked for its entries.
                        if (seenDirectories.add(path)) {
                            pending.add(path);
                        }
                    } else if (seenFiles.add(
                            !hasMountPoints
                                    ? path
                                    : isCurrent ? real : new Path(real, new Path(null, null, path.getName())))) {
                        checkReadable(fs, entry, user);
                        files.add(entry);
                    }
                }
            } catch (FileNotFoundException e) {
                throw InputListing.fault(current, "doesn't exist.");
            } catch (AccessControlException e) {
                throw InputListing.unreadable(current);
            }
        }
    }

    /** Asks the server only where the permission bits leave a doubt. */
    private static void checkReadable(FileSystem fs, FileStatus file, String user) throws IOException {
        FsPermission bits = file.getPermission();
        if (!(user.equals(file.getOwner()) ? bits.getUserAction() : bits.getOtherAction()).implies(FsAction.READ)) {
            try {
                fs.access(file.getPath(), FsAction.READ);
            } catch (AccessControlException e) {
                throw InputListing.unreadable(file.getPath());
            }
        }
    }
}
