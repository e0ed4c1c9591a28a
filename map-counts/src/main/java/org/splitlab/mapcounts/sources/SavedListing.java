package org.splitlab.mapcounts.sources;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.splitlab.jobs.UserPaths;
import org.splitlab.mapcounts.Limits;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.files.Listing;

/** The saved output of {@code hdfs dfs -ls -R DIRECTORY}, taken as a job would take DIRECTORY: hidden names are skipped. */
final class SavedListing {
    /** HDFS allows a path 8,000 characters. */
    private static final int MAX_LINE = 16_384;

    private final SavedText text;
    private final SimulatedFiles files;
    private final long blockSize;
    private final OptionalInt replication;
    private final List<Entry> entries = new ArrayList<>();
    private final Set<String> directories = new HashSet<>();
    private final Map<Path, LocatedFileStatus> seen = new HashMap<>();
    private boolean anySubdirectory;

    private record Entry(ListingLine line, Path path) {}

    /** @param replication in the place of each file's own */
    SavedListing(SavedText text, SimulatedFiles files, long blockSize, OptionalInt replication) {
        this.text = text;
        this.files = files;
        this.blockSize = blockSize;
        this.replication = replication;
    }

    void read() throws IOException {
        text.forEachLine(MAX_LINE, line -> ListingLine.parse(line).ifPresent(this::collect));
        if (entries.isEmpty()) {
            throw text.fault("it lists no files. Save the output of hdfs dfs -ls -R DIRECTORY.");
        }
        // Only now, since a listing that went through sort names its directories last.
        entries.forEach(this::add);
        if (anySubdirectory) {
            files.listing().markRecursive();
            files.listing()
                    .notice("The listing has subdirectories. Hadoop's formats are planned as if with -D "
                            + Setting.RECURSIVE.key() + "=true, which a real job needs too, unless you set it.");
        }
        if (entries.stream().anyMatch(entry -> entry.line.rounded())) {
            files.listing().notice("The listing's sizes were rounded by -h, so a count may be off by a little.");
        }
    }

    private void collect(ListingLine line) {
        files.reserve(1, line.directory() ? 0 : line.size(), blockSize);
        entries.add(new Entry(line, UserPaths.parse(line.path())));
        if (line.directory()) {
            directories.add(line.path());
        }
    }

    private void add(Entry entry) {
        ListingLine line = entry.line;
        boolean nested = false;
        for (String name = line.path(); ; nested = true) {
            int slash = name.lastIndexOf('/');
            if (Listing.isHidden(name.substring(slash + 1))) {
                return;
            }
            name = name.substring(0, Math.max(0, slash));
            if (!directories.contains(name)) {
                break;
            }
        }
        if (line.directory()) {
            anySubdirectory = true;
            if (!nested) {
                files.listing().subdirectory(entry.path);
            }
        } else if (seen.containsKey(entry.path)) {
            files.listing().reached(seen.get(entry.path), nested);
        } else {
            int copies = replication.orElse(Math.max(1, Math.min(Limits.REPLICATION, line.replication())));
            seen.put(entry.path, files.add(entry.path, line.size(), blockSize, files.placed(copies), nested));
        }
    }
}
