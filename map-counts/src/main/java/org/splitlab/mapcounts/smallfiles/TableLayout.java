package org.splitlab.mapcounts.smallfiles;

import java.util.Collection;
import java.util.regex.Pattern;

/** Tells a directory's table and partition by Hive's naming. Each path here ends in a slash. */
final class TableLayout {
    private static final Pattern BASE_OR_DELTA = Pattern.compile("(?:base|(?:delete_)?delta)(?:_-?\\d+)+(?:_v\\d+)?/");

    /** The length of the deepest directory that holds all the others. */
    private final int rootLength;

    /** @param partition the directory within which files can merge; the table itself if it is not partitioned */
    record Place(String table, String partition, boolean transactional) {}

    TableLayout(Collection<String> directories) {
        String root = directories.stream().findFirst().orElse("");
        for (String directory : directories) {
            while (!directory.startsWith(root)) {
                root = root.substring(0, nameStart(root, root.length()));
            }
        }
        rootLength = root.length();
    }

    /** The directory within which this one's files can merge. Compaction merges a partition's base and deltas. */
    static String partitionOf(String directory) {
        int name = nameStart(directory, directory.length());
        boolean transactional = (directory.startsWith("base_", name) || directory.startsWith("del", name))
                && BASE_OR_DELTA
                        .matcher(directory)
                        .region(name, directory.length())
                        .matches();
        return transactional ? directory.substring(0, name) : directory;
    }

    Place placeOf(String directory) {
        String partition = partitionOf(directory);
        boolean transactional = partition.length() < directory.length();
        // A partition may have plain subdirectories, as after a UNION ALL. But what holds all the files, such as
        // /lake/env=prod, is taken for no partition of theirs.
        int end = partition.length();
        while (end > rootLength && !isPartition(partition, end)) {
            end = nameStart(partition, end);
        }
        if (end <= rootLength && end < partition.length()) {
            return new Place(partition, partition, transactional);
        }
        while (isPartition(partition, end)) {
            end = nameStart(partition, end);
        }
        return new Place(partition.substring(0, end), partition, transactional);
    }

    /** Whether the name that ends here is {@code key=value}. */
    private static boolean isPartition(String path, int end) {
        int start = nameStart(path, end);
        int next = start;
        while (next < end
                && (Character.isLetterOrDigit(path.charAt(next)) || "_-.% ".indexOf(path.charAt(next)) >= 0)) {
            next++;
        }
        return next > start && path.startsWith("=", next);
    }

    private static int nameStart(String path, int end) {
        return path.lastIndexOf('/', end - 2) + 1;
    }
}
