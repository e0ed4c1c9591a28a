package org.splitlab.formats.files;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Steps through the members of a tar or zip file, in constant memory. Closing it closes the file. */
interface Archive extends Closeable {
    /** A member that isn't a regular file is a link, a pipe or a device. */
    record Member(String path, boolean isRegularFile) {}

    /** As in a directory. That covers what macOS adds: {@code __MACOSX/} and {@code ._name}. */
    static boolean isHidden(String path) {
        for (String name : path.split("/", -1)) {
            if (NameFilter.isHidden(name) && !name.equals(".") && !name.equals("..")) {
                return true;
            }
        }
        return false;
    }

    /** Moves to the next member that isn't a directory; null after the last. */
    @Nullable
    Member next() throws IOException;

    /** The current member's bytes. Closing them leaves the archive open. */
    InputStream open() throws IOException;
}
