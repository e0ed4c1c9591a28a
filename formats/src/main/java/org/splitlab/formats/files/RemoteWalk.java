package org.splitlab.formats.files;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.hadoop.fs.permission.FsAction;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.security.AccessControlException;
import org.apache.hadoop.security.UserGroupInformation;

/** Lists HDFS and other remote file systems, with one call a folder that brings the block locations along. */
final class RemoteWalk {
    private final NameFilter names;
    private final Set<Path> seen = new HashSet<>();
    private final List<LocatedFileStatus> files = new ArrayList<>();

    RemoteWalk(NameFilter names) {
        this.names = names;
    }

    List<LocatedFileStatus> files() {
        return files;
    }

    void add(FileSystem fs, Path root) throws IOException {
        String user = UserGroupInformation.getCurrentUser().getShortUserName();
        Deque<Path> pending = new ArrayDeque<>(List.of(root));
        while (!pending.isEmpty()) {
            Path current = pending.remove();
            try {
                for (RemoteIterator<LocatedFileStatus> entries = fs.listLocatedStatus(current); entries.hasNext(); ) {
                    LocatedFileStatus entry = entries.next();
                    Path path = entry.getPath();
                    if (!(path.equals(root) || names.accepts(path, path.getName())) || !seen.add(path)) {
                        continue;
                    }
                    if (entry.isDirectory()) {
                        pending.add(path);
                    } else {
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
