package org.splitlab.mapcounts.sources;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.splitlab.jobs.UserPaths;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.files.Listing;
import org.splitlab.mapcounts.sources.listings.Entry;
import org.splitlab.mapcounts.sources.listings.ListingReader;
import org.splitlab.mapcounts.sources.listings.Tool;

/** Hands the entries of a saved listing to the formats, as a job over the listed directory would meet them. */
final class ListedFiles {
    private final ListingReader.Summary summary;
    private final Listing.Builder listing;
    private final ListedBlocks blocks;
    private final Set<String> directories;
    private final Set<String> subdirectories = new HashSet<>();
    private final Set<String> hiddenParts = new HashSet<>();
    private final Map<Path, LocatedFileStatus> seen = new HashMap<>();
    private boolean recursive;

    private record Line(Entry entry, Path path) {}

    private ListedFiles(ListingReader.Summary summary, List<Line> lines, Listing.Builder listing, ListedBlocks blocks) {
        this.summary = summary;
        this.listing = listing;
        this.blocks = blocks;
        // Collected first, since a listing that went through sort names its directories last.
        this.directories = lines.stream()
                .map(Line::entry)
                .filter(Entry::directory)
                .map(Entry::path)
                .collect(toSet());
    }

    static Source read(SavedListing source, Configuration conf) throws IOException {
        SimulatedHdfs hdfs = source.cluster().simulate(conf);
        ListedBlocks blocks = new ListedBlocks(hdfs, source.cluster(), conf);
        List<Line> lines = new ArrayList<>();
        ListingReader.Summary summary =
                ListingReader.read(source.file(), source.cluster().blockSize(conf), entry -> {
                    blocks.reserve(entry);
                    lines.add(new Line(entry, UserPaths.parse(entry.path())));
                });
        List<Line> ordered = summary.tool() == Tool.OIV ? inNameNodesOrder(lines) : lines;
        blocks.findHosts(summary);
        ListedFiles files = new ListedFiles(summary, ordered, hdfs.listing(), blocks);
        ordered.forEach(files::add);
        if (files.recursive) {
            files.listing.markRecursive();
            files.listing.notice("The listing has subdirectories. Hadoop's formats are planned as if with -D "
                    + Setting.RECURSIVE.key() + "=true, which a real job needs too, unless you set it. Spark is "
                    + "planned with its reader's option recursiveFileLookup=true.");
        }
        summary.notices().forEach(files.listing::notice);
        return blocks.toSource();
    }

    /** An fsimage is in no useful order. The NameNode lists each directory by the signed bytes of its names. */
    private static List<Line> inNameNodesOrder(List<Line> lines) {
        return lines.stream()
                .map(line -> Map.entry(sortKey(line.entry.path()), line))
                .sorted(Map.Entry.comparingByKey(Arrays::compare))
                .map(Map.Entry::getValue)
                .toList();
    }

    private static byte[] sortKey(String path) {
        byte[] key = path.getBytes(UTF_8);
        for (int i = 0; i < key.length; i++) {
            key[i] = key[i] == '/' ? Byte.MIN_VALUE : key[i];
        }
        return key;
    }

    private void add(Line line) {
        Entry entry = line.entry;
        String hidden = summary.hiddenPart(entry.path(), entry.directory());
        if (hidden != null) {
            if (hiddenParts.add(hidden)) {
                listing.hidden(UserPaths.parse(hidden));
            }
            return;
        }
        boolean nested = summary.tool() == Tool.LS ? enterListed(line) : enterImplied(entry);
        if (entry.directory()) {
            return;
        }
        LocatedFileStatus earlier = seen.get(line.path);
        if (earlier == null) {
            seen.put(line.path, blocks.add(line.path, entry, nested));
        } else {
            listing.reached(earlier, nested);
        }
    }

    /** {@code ls} names every subdirectory, and not the directories that it was given. Tells if the line is in one. */
    private boolean enterListed(Line line) {
        boolean nested = directories.contains(Entry.parentOf(line.entry.path()));
        recursive |= line.entry.directory();
        if (line.entry.directory() && !nested) {
            listing.subdirectory(line.path);
        }
        return nested;
    }

    /** The other tools name the listed directory too, or no directory at all. */
    private boolean enterImplied(Entry entry) {
        String path = entry.path();
        int nameStart = summary.root().length() + 1;
        int slash = path.indexOf('/', nameStart + 1);
        if (slash >= 0 || (entry.directory() && path.length() > nameStart)) {
            recursive = true;
            String subdirectory = slash < 0 ? path : path.substring(0, slash);
            if (subdirectories.add(subdirectory)) {
                listing.subdirectory(UserPaths.parse(subdirectory));
            }
        }
        return slash >= 0;
    }
}
