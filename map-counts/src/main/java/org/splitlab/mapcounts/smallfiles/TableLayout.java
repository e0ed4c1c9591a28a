package org.splitlab.mapcounts.smallfiles;

import java.util.Collection;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells a directory's table and partition by their names. Each path here ends in a slash. */
final class TableLayout {
    private static final Pattern BASE_OR_DELTA = Pattern.compile("(?:base|(?:delete_)?delta)(?:_-?\\d+)+(?:_v\\d+)?/");

    /** A number, a date, a time, a UUID or a hash. */
    private static final Pattern DATE_OR_ID = Pattern.compile("\\d[-\\d_.:TZ]*/|[-\\p{XDigit}]{32,}/");

    private final Set<String> given;
    private final int longestGiven;

    /** The length of the deepest directory that holds all the others. */
    private final int rootLength;

    /** @param partition the directory within which files can merge; the table itself if it is not partitioned */
    record Place(String table, String partition, boolean transactional) {}

    /** Nothing rolls up above a given directory, whose other files are unknown; with none, above what holds all files. */
    TableLayout(Collection<String> directories, Set<String> given) {
        String root = directories.stream().findFirst().orElse("");
        for (String directory : directories) {
            while (!directory.startsWith(root)) {
                root = root.substring(0, nameStart(root, root.length()));
            }
        }
        rootLength = root.length();
        this.given = given.isEmpty() ? Set.of(root) : given;
        longestGiven = this.given.stream().mapToInt(String::length).max().orElseThrow();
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
        if (isTop(directory, directory.length())) {
            return new Place(directory, directory, transactional);
        }
        // A key=value partition may have plain subdirectories, as after a UNION ALL. But what holds all the files,
        // such as /lake/env=prod, is taken for no partition of theirs.
        int end = partition.length();
        while (end > rootLength && !isTop(partition, end) && !isKeyValue(partition, end)) {
            end = nameStart(partition, end);
        }
        if (end <= rootLength || isTop(partition, end)) {
            end = partition.length();
        }
        while (!isTop(partition, end) && isPartition(partition, end)) {
            end = nameStart(partition, end);
        }
        return new Place(partition.substring(0, end), partition, transactional);
    }

    /** Null where that would be above what was given. */
    @Nullable
    String parentOf(String directory) {
        int end = directory.length();
        return isTop(directory, end) ? null : directory.substring(0, nameStart(directory, end));
    }

    private boolean isTop(String path, int end) {
        return end <= 1 || (end <= longestGiven && given.contains(path.substring(0, end)));
    }

    /** Whether the name that ends here is a partition's. */
    static boolean isPartition(String path, int end) {
        int start = nameStart(path, end);
        return isKeyValue(path, end)
                || (Character.digit(path.charAt(start), 16) >= 0
                        && DATE_OR_ID.matcher(path).region(start, end).matches());
    }

    private static boolean isKeyValue(String path, int end) {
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
