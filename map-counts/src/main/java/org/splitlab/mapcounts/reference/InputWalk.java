package org.splitlab.mapcounts.reference;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.hadoop.util.functional.FutureIO;

/** Opens each file at any depth once, following links and skipping hidden names. */
final class InputWalk {
    private final Configuration conf;
    private final FileReader reader;
    private final Set<Object> seen = new HashSet<>();

    InputWalk(Configuration conf, FileReader reader) {
        this.conf = conf;
        this.reader = reader;
    }

    static boolean isHidden(String name) {
        return name.startsWith("_") || name.startsWith(".");
    }

    void walk(Path root) throws IOException {
        if (root.getName().equals("_SUCCESS")
                && !root.getFileSystem(conf).getFileStatus(root).isDirectory()) {
            return;
        }
        if ("file".equals(root.toUri().getScheme())) {
            // Hadoop's local file system fails on a name with a colon, and on a stale .crc.
            walkLocal(java.nio.file.Path.of(root.toUri().getPath()));
        } else if (root.toUri().getScheme().startsWith("s3")) {
            walkStore(root.getFileSystem(conf), root);
        } else {
            walkRemote(root.getFileSystem(conf), root);
        }
    }

    private void walkLocal(java.nio.file.Path path) throws IOException {
        if (!seen.add(path.toRealPath())) {
            return;
        }
        if (Files.isDirectory(path)) {
            try (DirectoryStream<java.nio.file.Path> entries = Files.newDirectoryStream(
                    path, entry -> !isHidden(entry.getFileName().toString()))) {
                for (java.nio.file.Path entry : entries) {
                    walkLocal(entry);
                }
            }
        } else if (Files.isRegularFile(path)) {
            try (InputStream stored = Files.newInputStream(path)) {
                reader.read(path.toString(), stored);
            }
        }
    }

    /** One listing for the whole tree, since each request to a store takes long. */
    private void walkStore(FileSystem fs, Path root) throws IOException {
        for (RemoteIterator<LocatedFileStatus> files = fs.listFiles(root, true); files.hasNext(); ) {
            LocatedFileStatus file = files.next();
            boolean hidden = false;
            for (Path step = file.getPath(); step.depth() > root.depth(); step = step.getParent()) {
                hidden |= isHidden(step.getName());
            }
            if (!hidden && seen.add(file.getPath())) {
                try (InputStream stored = FutureIO.awaitFuture(
                        fs.openFile(file.getPath()).withFileStatus(file).build())) {
                    reader.read(file.getPath().toString(), stored);
                }
            }
        }
    }

    private void walkRemote(FileSystem fs, Path path) throws IOException {
        if (!seen.add(path)) {
            return;
        }
        // A directory's listing may show a viewfs mount point as a link, so each entry is asked about itself.
        if (fs.getFileStatus(path).isDirectory()) {
            for (FileStatus entry : fs.listStatus(path, listed -> !isHidden(listed.getName()))) {
                walkRemote(fs, entry.getPath());
            }
        } else {
            try (InputStream stored = fs.open(path)) {
                reader.read(path.toString(), stored);
            }
        }
    }
}
