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
import org.apache.hadoop.fs.Path;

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
