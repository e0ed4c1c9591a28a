package org.splitlab.mapcounts.sources;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.splitlab.formats.files.listing.NameFilter;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.files.Listing;

/** The saved output of {@code hdfs dfs -ls -R DIRECTORY}. As in a job over DIRECTORY, hidden names are skipped. */
public record SavedListing(java.nio.file.Path file, ClusterSpec cluster) implements SourceSpec {
    /** HDFS allows a path 8,000 characters. */
    private static final int MAX_LINE = 16_384;

    @Override
    public Source open(Configuration conf) throws IOException {
        SimulatedHdfs hdfs = cluster.simulate(conf);
        long blockSize = cluster.blockSize(conf);
        List<ListingLine> lines = read(hdfs, blockSize);
        // Collected first, since a listing that went through sort names its directories last.
        Set<String> directories = lines.stream()
                .filter(ListingLine::directory)
                .map(ListingLine::name)
                .collect(toSet());
        List<ListingLine> visible = lines.stream()
                .filter(line -> !isHidden(line.name(), directories))
                .toList();
        Listing.Builder listing = hdfs.listing();
        Map<Path, LocatedFileStatus> seen = new HashMap<>();
        for (ListingLine line : visible) {
            boolean nested = directories.contains(parent(line.name()));
            if (line.directory()) {
                if (!nested) {
                    listing.subdirectory(line.path());
                }
            } else if (seen.containsKey(line.path())) {
                listing.reached(seen.get(line.path()), nested);
            } else {
                int replicas = cluster.replicationOr(line.replication());
                seen.put(line.path(), hdfs.add(line.path(), line.size(), blockSize, hdfs.placement(replicas), nested));
            }
        }
        if (visible.stream().anyMatch(ListingLine::directory)) {
            listing.markRecursive();
            listing.notice("The listing has subdirectories. Hadoop's formats are planned as if with -D "
                    + Setting.RECURSIVE.key() + "=true, which a real job needs too, unless you set it.");
        }
        if (lines.stream().anyMatch(ListingLine::rounded)) {
            listing.notice("The listing's sizes were rounded by -h, so a count may be off by a little.");
        }
        return hdfs.toSource();
    }

    private List<ListingLine> read(SimulatedHdfs hdfs, long blockSize) throws IOException {
        SavedText text = new SavedText(file);
        List<ListingLine> lines = new ArrayList<>();
        text.forEachLine(MAX_LINE, typed -> ListingLine.parse(typed).ifPresent(line -> {
            hdfs.reserve(1, line.directory() ? 0 : line.size(), blockSize);
            lines.add(line);
        }));
        if (lines.isEmpty()) {
            throw text.fault("it lists no files. Save the output of hdfs dfs -ls -R DIRECTORY.");
        }
        return lines;
    }

    /** Whether its own name is hidden, or that of a listed directory above it. */
    private static boolean isHidden(String path, Set<String> directories) {
        String name = path;
        while (!NameFilter.isHidden(name.substring(name.lastIndexOf('/') + 1))) {
            name = parent(name);
            if (!directories.contains(name)) {
                return false;
            }
        }
        return true;
    }

    private static String parent(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }
}
