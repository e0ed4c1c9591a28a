package org.splitlab.jobs;

import java.util.regex.Pattern;
import org.apache.hadoop.fs.Path;
import org.splitlab.formats.files.listing.ObjectStores;
import org.splitlab.messages.UsageException;

/** Paths as users type them. */
public final class UserPaths {
    private static final Pattern WITH_SCHEME = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]*:/.*", Pattern.DOTALL);

    private UserPaths() {}

    /** Like {@code new Path(text)}, except that {@code notes:1.txt} is a file's name and not a URI. */
    public static Path parse(String text) {
        if (text.isEmpty()) {
            throw new UsageException("A path is empty. Is a shell variable unset?");
        }
        Path path = WITH_SCHEME.matcher(text).matches() ? new Path(text) : new Path(null, null, text);
        // Hadoop would take s3a://bucket for a home directory in the bucket.
        return ObjectStores.holds(path) && path.toUri().getPath().isEmpty() ? new Path(text + "/") : path;
    }
}
