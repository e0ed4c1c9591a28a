package org.splitlab.mapcounts.smallfiles;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Finds small files that have a directory each, whatever its name. No one of those directories has a problem. */
final class ScatteredFiles {
    private ScatteredFiles() {}

    /** Gathers them in the nearest directory that has many below it, and is no partition. */
    static List<TableTally> gather(Collection<TableTally> tables, TableLayout layout) {
        TreeMap<String, List<TableTally>> below = new TreeMap<>();
        for (TableTally table : tables) {
            if (table.hasOnlyLoneSmallFiles()) {
                below.put(table.path, new ArrayList<>(List.of(table)));
            }
        }
        List<TableTally> gathered = new ArrayList<>();
        while (!below.isEmpty()) {
            // A directory sorts before all that it holds.
            Map.Entry<String, List<TableTally>> last = below.pollLastEntry();
            String path = last.getKey();
            long files = last.getValue().stream().mapToLong(TableTally::files).sum();
            String parent = layout.parentOf(path);
            if (files >= TableTally.MANY_PARTITIONS
                    && (parent == null || !TableLayout.isPartition(path, path.length()))) {
                gathered.add(TableTally.scattered(path, last.getValue()));
            } else if (parent != null) {
                below.computeIfAbsent(parent, unused -> new ArrayList<>()).addAll(last.getValue());
            }
        }
        return gathered;
    }
}
