package org.splitlab.formats.files;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Steps through the members of a tar or zip file, in constant memory. Closing it closes the file. */
interface Archive extends Closeable {
    /** A member that isn't a regular file is a link, a pipe or a device. */
    record Member(String path, boolean isRegularFile) {}

    /** Moves to the next member that isn't a directory; null after the last. */
    @Nullable
    Member next() throws IOException;

    /** The current member's bytes. Closing them leaves the archive open. */
    InputStream open() throws IOException;
}
