package org.splitlab.mapcounts.sources.listings;

import java.util.List;

/**
 * A file or directory of a listing. A number that the listing doesn't give is 0.
 *
 * @param path as it is written; an object's key follows a slash
 * @param blockCount of an erasure-coded file, its block groups
 * @param blocks empty unless the listing names them
 */
public record Entry(
        String path,
        boolean directory,
        long size,
        int replication,
        long blockSize,
        long blockCount,
        List<Block> blocks) {
    /** Its replicas are as {@code fsck} writes them, for {@link DataNodes} to read; empty if it names none */
    public record Block(long length, String replicas) {}

    static Entry directory(String path) {
        return new Entry(path, true, 0, 0, 0, 0, List.of());
    }

    public static Entry file(String path, long size, int replication, long blockSize, long blockCount) {
        return new Entry(path, false, size, replication, blockSize, blockCount, List.of());
    }

    public static String parentOf(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }

    public static String nameOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Whether the path is the directory, or lies anywhere below it. The root directory is the empty string. */
    public static boolean isWithin(String path, String directory) {
        return path.startsWith(directory)
                && (path.length() == directory.length() || path.charAt(directory.length()) == '/');
    }
}
