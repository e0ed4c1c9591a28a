package org.splitlab.formats.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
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

    /**
     * A member's name from its bytes. Older archives, and zip files from Windows, don't use UTF-8 and don't say what they
     * use. Their names are taken byte for byte, so that two never become one.
     */
    static String name(byte[] bytes) {
        String utf8 = new String(bytes, UTF_8);
        return Arrays.equals(utf8.getBytes(UTF_8), bytes) ? utf8 : new String(bytes, ISO_8859_1);
    }

    /** Moves to the next member that isn't a directory; null after the last. */
    @Nullable
    Member next() throws IOException;

    /** The current member's bytes. Closing them leaves the archive open. */
    InputStream open() throws IOException;
}
