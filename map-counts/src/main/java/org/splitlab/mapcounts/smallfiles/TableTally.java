package org.splitlab.mapcounts.smallfiles;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.splitlab.mapcounts.smallfiles.SmallFiles.Directory;
import org.splitlab.mapcounts.smallfiles.SmallFiles.Figures;

/** Rolls directories up into their table: first {@link #add} them, then {@link #sum}, then {@link #addSize} of each file. */
final class TableTally {
    private static final long[] NO_SIZES = {};

    private final String path;
    private Map<String, DirectoryTally> byPartition = new HashMap<>(2);
    private long partitions;
    private boolean transactional;
    private boolean overPartitioned;
    private Figures figures = Figures.NONE;
    private long[] sizes = NO_SIZES;
    private int sizeCount;

    TableTally(String path) {
        this.path = path;
    }

    void add(TableLayout.Place place, DirectoryTally directory) {
        transactional |= place.transactional();
        DirectoryTally partition = byPartition.putIfAbsent(place.partition(), directory);
        if (partition != null) {
            partition.add(directory);
        } else if (!place.partition().equals(path)) {
            partitions++;
        }
    }

    Figures sum(TargetSize targetSize, long blockSize) {
        for (DirectoryTally partition : byPartition.values()) {
            figures = figures.plus(partition.figures(targetSize, blockSize));
        }
        byPartition = Map.of();
        overPartitioned = SmallFiles.isOverPartitioned(partitions, figures.bytes(), targetSize.bytes());
        sizes = hasProblem() ? new long[Math.toIntExact(figures.files())] : NO_SIZES;
        return figures;
    }

    boolean hasProblem() {
        return figures.filesSaved() > 0 || overPartitioned;
    }

    void addSize(long size) {
        if (sizeCount < sizes.length) {
            sizes[sizeCount++] = size;
        }
    }

    Directory toDirectory() {
        Arrays.sort(sizes);
        long median = (sizes[(sizeCount - 1) / 2] + sizes[sizeCount / 2]) / 2;
        String shown = path.length() > 1 ? path.substring(0, path.length() - 1) : path.isEmpty() ? "." : path;
        return new Directory(shown, figures, median, partitions, overPartitioned, transactional);
    }
}
