package org.splitlab.mapcounts.smallfiles;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.splitlab.mapcounts.smallfiles.SmallFiles.Directory;
import org.splitlab.mapcounts.smallfiles.SmallFiles.Figures;

/** Rolls directories up into their table: first {@link #add} them, then {@link #sum}, then {@link #addSize} of each file. */
final class TableTally {
    static final int MANY_PARTITIONS = 10;

    private static final long[] NO_SIZES = {};

    final String path;
    private Map<String, DirectoryTally> byPartition = new HashMap<>(2);
    private long partitions;
    private boolean transactional;
    private long smallPartitions;
    private boolean scattered;
    private @Nullable TableTally gatheredIn;
    private Figures figures = Figures.NONE;
    private long[] sizes = NO_SIZES;
    private int sizeCount;

    TableTally(String path) {
        this.path = path;
    }

    /** Takes the place of these tables, with each of their directories as a partition. */
    static TableTally scattered(String path, List<TableTally> tables) {
        TableTally all = new TableTally(path);
        for (TableTally table : tables) {
            all.figures = all.figures.plus(table.figures);
            table.gatheredIn = all;
        }
        all.scattered = true;
        all.partitions = all.files();
        all.smallPartitions = all.files();
        return all;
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
        byPartition.forEach((name, partition) -> {
            figures = figures.plus(partition.figures(targetSize, blockSize));
            smallPartitions += targetSize.isSmall(partition.bytes()) && !name.equals(path) ? 1 : 0;
        });
        byPartition = Map.of();
        return figures;
    }

    long files() {
        return figures.files();
    }

    /** By their number, since one large partition would hide thousands of small ones in an average. */
    private boolean isOverPartitioned() {
        return smallPartitions >= MANY_PARTITIONS && smallPartitions * 2 >= partitions;
    }

    boolean hasProblem() {
        return figures.filesSaved() > 0 || isOverPartitioned();
    }

    boolean hasOnlyLoneSmallFiles() {
        return !hasProblem() && figures.smallFiles() == files();
    }

    void addSize(long size) {
        if (gatheredIn != null) {
            gatheredIn.addSize(size);
        } else if (hasProblem()) {
            sizes = sizeCount == 0 ? new long[Math.toIntExact(files())] : sizes;
            sizes[sizeCount++] = size;
        }
    }

    Directory toDirectory(TableFormats formats) {
        Arrays.sort(sizes);
        long median = (sizes[(sizeCount - 1) / 2] + sizes[sizeCount / 2]) / 2;
        String shown = path.length() > 1 ? path.substring(0, path.length() - 1) : path.isEmpty() ? "." : path;
        return new Directory(
                shown,
                figures,
                median,
                partitions,
                isOverPartitioned() ? smallPartitions : 0,
                scattered,
                transactional ? TableFormat.HIVE_ACID : formats.of(path));
    }
}
