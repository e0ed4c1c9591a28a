package org.splitlab.baselines.process;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.splitlab.formats.local.DirectLocalFileSystem;

/** Lists what is at a path, which may be a glob. */
public final class FileTree {
    /** An argument may happen to name a huge directory. */
    private static final int MOST_ENTRIES = 100_000;

    private FileTree() {}

    /** A path is taken as it is if it exists, since a checkout's name may look like a glob. */
    public static FileStatus[] matches(Path glob, Configuration conf) throws IOException {
        FileSystem fs = DirectLocalFileSystem.forPath(glob, conf);
        return fs.exists(glob)
                ? new FileStatus[] {fs.getFileStatus(glob)}
                : Objects.requireNonNullElse(fs.globStatus(glob), new FileStatus[0]);
    }

    /** The matches and what is in them, level by level, as far as they can be listed. */
    public static List<FileStatus> at(Path glob, Configuration conf) {
        List<FileStatus> entries = new ArrayList<>();
        try {
            entries.addAll(List.of(matches(glob, conf)));
        } catch (IOException | IllegalArgumentException noPath) {
            return entries;
        }
        for (int i = 0; i < entries.size() && entries.size() < MOST_ENTRIES; i++) {
            if (entries.get(i).isDirectory()) {
                entries.addAll(children(entries.get(i).getPath(), conf));
            }
        }
        return entries;
    }

    private static List<FileStatus> children(Path directory, Configuration conf) {
        try {
            return List.of(DirectLocalFileSystem.forPath(directory, conf).listStatus(directory));
        } catch (IOException | IllegalArgumentException unreadable) {
            return List.of();
        }
    }
}
