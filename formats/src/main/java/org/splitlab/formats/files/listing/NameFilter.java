package org.splitlab.formats.files.listing;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;

/** Decides which entries of a directory are input, and counts the hidden ones. */
public final class NameFilter {
    private final PathFilter usersFilter;
    private final Set<Path> hidden = new LinkedHashSet<>();

    NameFilter(PathFilter usersFilter) {
        this.usersFilter = usersFilter;
    }

    boolean accepts(Path path, String name) {
        if (isHidden(name)) {
            // A run keeps its lock and its unfinished output beside the output, which may lie inside the input.
            if (!name.startsWith(".splitlab-")) {
                hidden.add(path);
            }
            return false;
        }
        return usersFilter.accept(path);
    }

    public static boolean isHidden(String name) {
        return name.startsWith("_") || name.startsWith(".");
    }

    List<Path> hidden() {
        return List.copyOf(hidden);
    }
}
