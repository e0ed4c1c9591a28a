package org.splitlab.mapcounts.smallfiles;

import static java.nio.file.FileVisitResult.CONTINUE;
import static java.nio.file.FileVisitResult.SKIP_SUBTREE;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.hadoop.security.AccessControlException;
import org.splitlab.formats.InputException;
import org.splitlab.formats.files.listing.InputListing;
import org.splitlab.formats.files.listing.NameFilter;
import org.splitlab.formats.files.listing.ObjectStores;
import org.splitlab.formats.local.DirectLocalFileSystem;
import org.splitlab.formats.local.FileNames;
import org.splitlab.mapcounts.sources.listings.Entry;
import org.splitlab.messages.Numbers;

/** Streams real files. Unlike a job's listing it keeps none, asks for no block locations, and needs no right to read them. */
final class FileWalk {
    private final Tally tally;
    private final Set<Object> seenDirectories = new HashSet<>();
    private long hiddenNames;
    private String given = "";

    private FileWalk(Tally tally) {
        this.tally = tally;
    }

    /** Returns what the user should know. */
    static List<String> walk(List<Path> inputs, Configuration conf, Tally tally) throws IOException {
        Set<Path> roots = new LinkedHashSet<>();
        for (Path input : inputs) {
            roots.addAll(InputListing.expand(conf, input));
        }
        FileWalk walk = new FileWalk(tally);
        for (Path root : roots) {
            if (!isReachedFromAbove(root, roots)) {
                walk.add(DirectLocalFileSystem.forPath(root, conf), root);
            }
        }
        return walk.hiddenNames == 0
                ? List.of()
                : List.of("The figures leave out " + Numbers.count(walk.hiddenNames, "name")
                        + " beginning with _ or a dot, as every job does.");
    }

    private static boolean isReachedFromAbove(Path root, Set<Path> roots) {
        return Stream.iterate(root, path -> !path.isRoot() && !NameFilter.isHidden(path.getName()), Path::getParent)
                .anyMatch(path -> roots.contains(path.getParent()));
    }

    private void add(FileSystem fs, Path root) throws IOException {
        boolean local = DirectLocalFileSystem.isLocal(root);
        given = local ? FileNames.show(root) : root.toString();
        tally.given(given);
        if (local) {
            walkLocal(java.nio.file.Path.of(given), fs.getDefaultBlockSize(root));
            return;
        }
        for (Deque<Path> pending = new ArrayDeque<>(List.of(root)); !pending.isEmpty(); ) {
            Path directory = pending.pop();
            try {
                list(fs, directory, pending);
            } catch (FileNotFoundException e) {
                // A running job may remove a directory between two calls.
                if (directory.equals(root)) {
                    throw missing(root);
                }
            } catch (AccessControlException e) {
                throw unreadable(directory);
            }
        }
    }

    /** On an object store, one flat listing brings all that is below the directory. */
    private void list(FileSystem fs, Path directory, Deque<Path> pending) throws IOException {
        int nameStart = directory.toString().length() - (directory.isRoot() ? 1 : 0);
        RemoteIterator<? extends FileStatus> entries =
                ObjectStores.holds(directory) ? fs.listFiles(directory, true) : fs.listStatusIterator(directory);
        while (entries.hasNext()) {
            FileStatus entry = entries.next();
            String path = entry.getPath().toString();
            if (path.indexOf("/_", nameStart) >= 0 || path.indexOf("/.", nameStart) >= 0) {
                skip(path);
            } else if (entry.isFile()) {
                addFile(path, entry.getLen(), entry.getBlockSize());
            } else if (!entry.getPath().equals(directory)) {
                // ViewFs lists a mount point as a link, and follows it when asked for its entries.
                pending.push(entry.getPath());
            }
        }
    }

    /** Follows links, as a job does, and enters each directory once. */
    private void walkLocal(java.nio.file.Path root, long blockSize) throws IOException {
        Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(java.nio.file.Path directory, BasicFileAttributes attributes) {
                return isVisible(directory) && seenDirectories.add(attributes.fileKey()) ? CONTINUE : SKIP_SUBTREE;
            }

            @Override
            public FileVisitResult visitFile(java.nio.file.Path file, BasicFileAttributes attributes) {
                if (isVisible(file) && attributes.isRegularFile()) {
                    addFile(file.toString(), attributes.size(), blockSize);
                }
                return CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(java.nio.file.Path file, IOException failure) throws IOException {
                boolean gone = failure instanceof NoSuchFileException;
                if (gone && file.equals(root)) {
                    throw missing(file);
                }
                if (gone || failure instanceof FileSystemLoopException || !isVisible(file)) {
                    return CONTINUE;
                }
                throw failure instanceof AccessDeniedException ? unreadable(file) : failure;
            }

            private boolean isVisible(java.nio.file.Path path) {
                boolean hidden = !path.equals(root)
                        && NameFilter.isHidden(path.getFileName().toString());
                if (hidden) {
                    skip(path.toString());
                }
                return !hidden;
            }
        });
    }

    private void addFile(String path, long size, long blockSize) {
        if (path.equals(given)) {
            tally.given(Entry.parentOf(path));
        }
        tally.add(Entry.file(path, size, 0, blockSize, 0));
    }

    private void skip(String path) {
        hiddenNames++;
        tally.skipped(path);
    }

    private static InputException missing(Object path) {
        return new InputException("The input " + path + " doesn't exist.");
    }

    private static InputException unreadable(Object path) {
        return new InputException("The directory " + path + " can't be listed: permission denied. Run as a user who "
                + "may list it, or name the other directories.");
    }
}
