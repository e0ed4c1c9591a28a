package org.splitlab.formats.local;

import org.apache.hadoop.fs.Path;

/** How a path appears in a message or in a line of output. */
public final class FileNames {
    private FileNames() {}

    /** Writes a tab, LF or CR in a name as {@code \t}, {@code \n} or {@code \r}, so that it can't pass for a separator. */
    public static String asColumn(String path) {
        return path.replace("\t", "\\t").replace("\n", "\\n").replace("\r", "\\r");
    }

    /** A local path without its {@code file:} prefix; any other in full. */
    public static String show(Path path) {
        return DirectLocalFileSystem.isLocal(path) ? path.toUri().getPath() : path.toString();
    }
}
