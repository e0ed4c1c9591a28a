package org.splitlab.mapcounts.files;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.viewfs.Constants;
import org.apache.hadoop.fs.viewfs.ViewFileSystem;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.files.listing.InputListing;
import org.splitlab.formats.files.listing.Lister;
import org.splitlab.formats.files.listing.NameFilter;
import org.splitlab.formats.files.listing.ObjectStores;
import org.splitlab.formats.local.DirectLocalFileSystem;
import org.splitlab.messages.Numbers;

/**
 * Lists real files once. Our format's listing does the walking, and from the entries that it met in each directory this
 * rebuilds the order, the repeats and the subdirectories of Hadoop's own.
 */
public final class RealFiles {
    private final Configuration conf;
    private final Listing.Builder listing;
    private final Map<Path, List<Path>> entries = new HashMap<>();
    private final Map<Path, LocatedFileStatus> files = new HashMap<>();
    private final Map<java.nio.file.Path, LocatedFileStatus> byRealPath = new HashMap<>();
    private final Set<Path> mountPoints = new HashSet<>();

    private RealFiles(Configuration conf) {
        this.conf = conf;
        this.listing = new Listing.Builder(conf);
    }

    public static Listing list(List<Path> inputs, Configuration conf) throws IOException {
        return new RealFiles(conf).list(inputs);
    }

    private Listing list(List<Path> inputs) throws IOException {
        Lister lister = new Lister(conf);
        List<Path> roots = new ArrayList<>();
        for (Path input : inputs) {
            // Hadoop sorts a glob's matches.
            List<Path> matches = lister.expand(input).stream().sorted().toList();
            roots.addAll(matches);
            FileSystem fs = DirectLocalFileSystem.forPath(input, conf);
            addMountPoints(fs);
            if (!matches.equals(List.of(fs.makeQualified(input)))) {
                matches.stream().filter(mountPoints::contains).forEach(match -> listing.mountPoint(match, false));
            }
        }
        InputListing ours = lister.list(roots, path -> true);
        entries.putAll(ours.entries());
        for (LocatedFileStatus file : ours.files()) {
            files.put(
                    file.getPath(),
                    listing.file(file.getPath(), file.getLen(), file.getBlockSize(), file.getBlockLocations()));
        }
        ours.hidden().forEach(listing::hidden);
        if (ours.skipped() > 0) {
            listing.notice(
                    "Every format skips " + Numbers.count(ours.skipped(), "name") + " beginning with _ or a dot.");
        }
        if (roots.stream().anyMatch(ObjectStores::holds)) {
            listing.notice("An object store has no blocks, and no map is local to its data. S3A gives Hadoop's formats"
                    + " fs.s3a.block.size as each file's block size, and localhost as its host.");
        }
        for (Path root : roots) {
            listing.root(root);
            if (!NameFilter.isHidden(root.getName())) {
                visit(root, 0);
            }
        }
        return listing.build();
    }

    /** Hadoop lists each as a link with no content, unless it is named itself. */
    private void addMountPoints(FileSystem fs) {
        if (fs instanceof ViewFileSystem view
                && view.getConf().getBoolean(Constants.CONFIG_VIEWFS_MOUNT_LINKS_AS_SYMLINKS, true)) {
            for (ViewFileSystem.MountPoint mount : view.getMountPoints()) {
                mountPoints.add(view.makeQualified(mount.getMountedOnPath()));
            }
        }
    }

    private void visit(Path path, int depth) throws IOException {
        if (depth > 0 && !mountPoints.isEmpty() && mountPoints.contains(path)) {
            listing.mountPoint(path, depth > 1);
        }
        LocatedFileStatus file = files.get(path);
        if (file == null && !entries.containsKey(path)) {
            file = lookAgain(path);
        }
        if (file != null) {
            listing.reached(file, depth > 1);
            return;
        }
        if (depth == 1) {
            listing.subdirectory(path);
        }
        for (Path entry : entries.getOrDefault(path, List.of())) {
            visit(entry, depth + 1);
        }
    }

    /** The walk says nothing of a link to what it had reached by another name. */
    private @Nullable LocatedFileStatus lookAgain(Path path) throws IOException {
        if (!DirectLocalFileSystem.isLocal(path)) {
            return null;
        }
        FileSystem fs = DirectLocalFileSystem.forPath(path, conf);
        if (fs.getFileStatus(path).isDirectory()) {
            FileStatus[] listed = fs.listStatus(path, entry -> !NameFilter.isHidden(entry.getName()));
            entries.put(path, List.of(FileUtil.stat2Paths(listed)));
            return null;
        }
        if (byRealPath.isEmpty()) {
            for (LocatedFileStatus file : files.values()) {
                byRealPath.put(real(file.getPath()), file);
            }
        }
        return byRealPath.get(real(path));
    }

    private static java.nio.file.Path real(Path local) throws IOException {
        return java.nio.file.Path.of(local.toUri().getPath()).toRealPath();
    }
}
