package org.splitlab.mapcounts.smallfiles;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.files.listing.NameFilter;
import org.splitlab.mapcounts.smallfiles.SmallFiles.Directory;
import org.splitlab.mapcounts.smallfiles.SmallFiles.Figures;
import org.splitlab.mapcounts.sources.listings.Entry;
import org.splitlab.messages.Numbers;
import org.splitlab.messages.UsageException;

/** Sums files by directory, in any order. Of each file it keeps twelve bytes, its directory and size, for the median. */
final class Tally {
    /** With room for arrays that grow by doubling, and for the sizes that are sorted. */
    private static final int HEAP_BYTES_PER_FILE = 50;

    private final TargetSize targetSize;
    private final long usualBlockSize;
    private final TextMaps maps;
    private final Map<String, DirectoryTally> directories = new LinkedHashMap<>();
    private final IntStream.Builder directoryOfFile = IntStream.builder();
    private final LongStream.Builder sizeOfFile = LongStream.builder();
    private final TableFormats formats = new TableFormats();
    private final Set<String> given = new HashSet<>();
    private long hiddenFiles;

    Tally(TargetSize targetSize, long usualBlockSize, Configuration conf) {
        this.targetSize = targetSize;
        this.usualBlockSize = usualBlockSize;
        this.maps = new TextMaps(conf);
    }

    static void requireRoomFor(long files) {
        long limit = Runtime.getRuntime().maxMemory() / HEAP_BYTES_PER_FILE;
        if (files > limit) {
            throw new UsageException("This heap has room for " + Numbers.count(limit, "file")
                    + ". Take fewer, or give Java more with JAVA_OPTS=-Xmx.");
        }
    }

    /** Nothing rolls up above this directory. */
    void given(String directory) {
        given.add(directory.endsWith("/") ? directory : directory + "/");
        formats.see(directory + "/");
    }

    /** A name that is left out may still show a table's format. */
    void skipped(String path) {
        formats.see(path + "/");
    }

    void add(Entry file) {
        if (file.directory()) {
            return;
        }
        String name = Entry.nameOf(file.path());
        if (NameFilter.isHidden(name)) {
            hiddenFiles++;
            skipped(file.path());
            return;
        }
        // With its last slash, which tells the root from the working directory.
        String path = file.path().substring(0, file.path().length() - name.length());
        DirectoryTally directory = directories.computeIfAbsent(path, unused -> new DirectoryTally(directories.size()));
        formats.seeFile(path, name);
        long size = file.size();
        long blockSize = file.blockSize() > 0 ? file.blockSize() : usualBlockSize;
        long blocks = file.blockCount() > 0 ? file.blockCount() : DirectoryTally.ceilDiv(size, blockSize);
        directory.add(size, blocks, maps.of(name, size, blockSize), targetSize.isSmall(size));
        directoryOfFile.accept(directory.index);
        sizeOfFile.accept(size);
    }

    SmallFiles finish(Predicate<String> isHidden, List<String> notices, @Nullable String location) {
        @Nullable TableTally[] tableOfDirectory = new TableTally[directories.size()];
        Map<String, TableTally> tables = new LinkedHashMap<>();
        TableLayout layout = new TableLayout(directories.keySet(), given);
        directories.forEach((path, directory) -> {
            if (isHidden.test(path)) {
                hiddenFiles += directory.files();
                formats.see(path);
            } else {
                TableLayout.Place place = layout.placeOf(path);
                TableTally table = tables.computeIfAbsent(place.table(), TableTally::new);
                table.add(place, directory);
                tableOfDirectory[directory.index] = table;
            }
        });
        directories.clear();
        Figures total = Figures.NONE;
        for (TableTally table : tables.values()) {
            total = total.plus(table.sum(targetSize, usualBlockSize));
        }
        List<TableTally> scattered = ScatteredFiles.gather(tables.values(), layout);
        PrimitiveIterator.OfInt indexes = directoryOfFile.build().iterator();
        sizeOfFile.build().forEachOrdered(size -> {
            TableTally table = tableOfDirectory[indexes.nextInt()];
            if (table != null) {
                table.addSize(size);
            }
        });
        List<Directory> found = Stream.concat(tables.values().stream(), scattered.stream())
                .filter(TableTally::hasProblem)
                .map(table -> table.toDirectory(formats))
                .sorted(Directory.WORST_FIRST)
                .toList();
        List<String> all = new ArrayList<>(notices);
        if (hiddenFiles > 0) {
            all.add("The figures leave out " + Numbers.count(hiddenFiles, "file")
                    + " that every job skips for a name beginning with _ or a dot.");
        }
        return new SmallFiles(targetSize, total, found, all, location);
    }
}
