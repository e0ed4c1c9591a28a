package org.splitlab.formats.files.listing;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.local.DirectLocalFileSystem;
import org.splitlab.formats.local.LocalFile;

/**
 * Lists local files with one {@code stat} each. Links wait until all else is listed and then go in order of name, so a
 * file that can be reached in two ways keeps its own name, whatever the order of its directory.
 */
final class LocalWalk {
    /** A directory of fewer entries is listed before other threads could start. */
    private static final int MIN_PARALLEL_ENTRIES = 1000;

    private final NameFilter names;
    private final Map<org.apache.hadoop.fs.Path, List<org.apache.hadoop.fs.Path>> entries;
    private final long blockSize;
    private final Set<Path> seen = new HashSet<>();
    private final Queue<Entry> links = new PriorityQueue<>(Comparator.comparing(Entry::path));
    private final List<LocatedFileStatus> files = new ArrayList<>();

    /** A path as it was reached, where it really is, and the directory that led to it. */
    private record Entry(Path path, Path real, @Nullable Entry parent) {
        org.apache.hadoop.fs.Path name() {
            try {
                // From a string, Hadoop would search each name with a regular expression for slashes that it can't
                // have.
                return new org.apache.hadoop.fs.Path(new URI("file", null, path.toString(), null, null));
            } catch (URISyntaxException e) {
                throw new IllegalArgumentException(e);
            }
        }

        BasicFileAttributes attributes() throws IOException {
            return Files.readAttributes(real, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        }
    }

    /** The slow part of listing an entry, which needs nothing from the others and so can run on any core. */
    private record Probe(
            Entry entry,
            org.apache.hadoop.fs.Path name,
            @Nullable BasicFileAttributes attributes,
            boolean readable) {
        static Probe of(Entry entry) {
            BasicFileAttributes attributes;
            try {
                attributes = entry.attributes();
            } catch (IOException mayBeHidden) {
                attributes = null;
            }
            return new Probe(
                    entry, entry.name(), attributes, entry.path.toFile().canRead());
        }
    }

    LocalWalk(
            Configuration conf,
            NameFilter names,
            Map<org.apache.hadoop.fs.Path, List<org.apache.hadoop.fs.Path>> entries)
            throws IOException {
        org.apache.hadoop.fs.Path root = new org.apache.hadoop.fs.Path("file:/");
        this.names = names;
        this.entries = entries;
        this.blockSize = DirectLocalFileSystem.forPath(root, conf).getDefaultBlockSize(root);
    }

    void add(org.apache.hadoop.fs.Path root) throws IOException {
        Path path = Path.of(root.toUri().getPath());
        Entry entry = new Entry(path, path, null);
        if (Files.isSymbolicLink(path)) {
            links.add(entry);
        } else {
            walk(resolved(entry));
        }
    }

    List<LocatedFileStatus> finish() throws IOException {
        while (!links.isEmpty()) {
            Entry target = resolved(links.remove());
            for (Entry above = target.parent; above != null; above = above.parent) {
                if (above.real.startsWith(target.real)) {
                    throw InputListing.fault(
                            target.name(),
                            "is a symbolic link to a directory that holds it, which makes a loop. Remove the link, or name the files.");
                }
            }
            walk(target);
        }
        return files;
    }

    private static Entry resolved(Entry entry) throws IOException {
        try {
            return new Entry(entry.path, entry.path.toRealPath(), entry.parent);
        } catch (AccessDeniedException e) {
            throw InputListing.unreadable(entry.name());
        } catch (FileSystemException e) {
            throw InputListing.fault(
                    entry.name(),
                    Files.isSymbolicLink(entry.path)
                            ? "is a symbolic link that is dangling, or part of a loop. Remove or fix it."
                            : "doesn't exist.");
        }
    }

    private void walk(Entry root) throws IOException {
        Deque<Entry> directories = new ArrayDeque<>();
        visit(Probe.of(root), directories);
        while (!directories.isEmpty()) {
            Entry directory = directories.remove();
            List<Entry> children = children(directory);
            List<org.apache.hadoop.fs.Path> accepted = new ArrayList<>();
            entries.put(directory.name(), accepted);
            Stream<Entry> probing =
                    children.size() < MIN_PARALLEL_ENTRIES ? children.stream() : children.parallelStream();
            for (Probe child : probing.map(Probe::of).toList()) {
                if (names.accepts(child.name, child.entry.real.getFileName().toString())) {
                    accepted.add(child.name);
                    visit(child, directories);
                }
            }
        }
    }

    private static List<Entry> children(Entry directory) throws IOException {
        try (Stream<Path> children = Files.list(directory.real)) {
            return children.map(real -> new Entry(directory.path.resolve(real.getFileName()), real, directory))
                    .toList();
        } catch (AccessDeniedException e) {
            throw InputListing.unreadable(directory.name());
        }
    }

    private void visit(Probe probe, Deque<Entry> directories) throws IOException {
        Entry entry = probe.entry;
        // Asked again where the probe failed, for the exception that says why.
        BasicFileAttributes attributes = probe.attributes == null ? entry.attributes() : probe.attributes;
        if (attributes.isSymbolicLink()) {
            links.add(entry);
        } else if (attributes.isOther()) {
            throw InputListing.fault(
                    probe.name,
                    "is a pipe, a socket or a device. Maps need files that they can read again: save it as one.");
        } else if (seen.add(entry.real)) {
            if (attributes.isDirectory()) {
                directories.add(entry);
            } else if (probe.readable) {
                files.add(new LocalFile(probe.name, attributes, blockSize));
            } else {
                // A path keeps its bytes and a File only its decoded name, which is all that a task will have.
                throw Files.isReadable(entry.real)
                        ? InputListing.fault(
                                probe.name, "has a name that is not valid in this locale's charset. Rename it.")
                        : InputListing.unreadable(probe.name);
            }
        }
    }
}
