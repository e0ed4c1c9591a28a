package org.splitlab.formats.files.archives;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Steps through the members of a tar or zip file, in constant memory. Closing it closes the file. */
public interface Archive extends Closeable {
    /** A special file is a pipe or a device. */
    enum Kind {
        FILE,
        DIRECTORY,
        SYMBOLIC_LINK,
        HARD_LINK,
        SPECIAL_FILE
    }

    /**
     * One entry of an archive.
     *
     * @param target what a link points to
     * @param size may be known only once the archive has moved on to the next member
     */
    record Member(String path, Kind kind, String target, LongSupplier size) {}

    /**
     * A member's name from its bytes. Older archives, and zip files from Windows, don't use UTF-8 and don't say what they
     * use. Their names are taken byte for byte, so that two never become one.
     */
    static String name(byte[] bytes) {
        String utf8 = new String(bytes, UTF_8);
        return Arrays.equals(utf8.getBytes(UTF_8), bytes) ? utf8 : new String(bytes, ISO_8859_1);
    }

    /** Some Windows programs separate the names in a zip file with backslashes. */
    static String zipPath(byte[] bytes) {
        return name(bytes).replace('\\', '/');
    }

    /** Moves to the next member; null after the last. */
    @Nullable
    Member next() throws IOException;

    /** The current member's bytes. Closing them leaves the archive open. */
    InputStream open() throws IOException;
}
