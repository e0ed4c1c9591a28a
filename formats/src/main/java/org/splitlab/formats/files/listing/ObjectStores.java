package org.splitlab.formats.files.listing;

import org.apache.hadoop.fs.Path;

/**
 * Tells the paths of S3 and its like. There a directory is only a prefix of names, a rename is a copy, and the blocks and
 * their host, {@code localhost}, are made up by the connector.
 */
public final class ObjectStores {
    private ObjectStores() {}

    /** Whether a qualified path is on one. A cluster may map the older schemes to S3A, or to a connector of its own. */
    public static boolean holds(Path path) {
        String scheme = path.toUri().getScheme();
        return "s3a".equals(scheme) || "s3".equals(scheme) || "s3n".equals(scheme);
    }
}
