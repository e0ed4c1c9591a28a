package org.splitlab.mapcounts.engines;

import static java.util.stream.Collectors.toSet;
import static org.splitlab.mapcounts.Step.note;
import static org.splitlab.mapcounts.Value.count;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.splitlab.formats.files.listing.NameFilter;
import org.splitlab.formats.local.DirectLocalFileSystem;
import org.splitlab.formats.local.FileNames;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Step;
import org.splitlab.mapcounts.files.Listing;
import org.splitlab.messages.Numbers;

/**
 * The files that Spark's reader takes from a listing: those in partition directories if there are any, and else those
 * directly in the directories that were named.
 *
 * @param read none of them empty
 * @param partitionDirectories how many directories such as {@code day=1} hold them
 * @param leftOut how many files with data lie in directories that it doesn't read
 */
record SparkFiles(List<LocatedFileStatus> read, int partitionDirectories, long leftOut) {
    /** An option of {@code DataFrameReader}, and no setting of Spark's. */
    static final Setting RECURSIVE_LOOKUP = new Setting("recursiveFileLookup", "false", false);

    static final Setting IGNORE_INVALID_PATHS =
            new Setting("spark.sql.files.ignoreInvalidPartitionPaths", "false", false);

    static final String TO_READ_ALL =
            "To read every file, as with the reader's option of that name, add -D " + RECURSIVE_LOOKUP.key() + "=true";

    /**
     * What the names above a directory say of it.
     *
     * @param basePath the table's directory; without columns, the directory itself
     */
    private record Partition(Path basePath, List<String> columns) {}

    static SparkFiles of(Listing listing, Configuration conf) throws IOException {
        refuseHiddenDirectories(listing, conf);
        SettingReader settings = new SettingReader(conf);
        boolean ignoreInvalidPaths = settings.isOn(IGNORE_INVALID_PATHS);
        Configuration deep = new Configuration(false);
        deep.setBoolean(Setting.RECURSIVE.key(), true);
        List<LocatedFileStatus> all = listing.listedFiles(deep)
                .filter(SparkFiles::isListed)
                .distinct()
                .toList();
        if (settings.isOn(RECURSIVE_LOOKUP)) {
            return of(all, 0, all);
        }
        Configuration shallow = new Configuration(false);
        List<FileStatus> top = listing.listStatus(shallow);
        Set<Path> partitions = top.stream().allMatch(FileStatus::isFile)
                ? Set.of()
                : partitionDirectories(all, parents(top), ignoreInvalidPaths);
        List<LocatedFileStatus> chosen = partitions.isEmpty()
                ? listing.listedFiles(shallow).filter(SparkFiles::isListed).toList()
                : all.stream()
                        .filter(file -> partitions.contains(file.getPath().getParent()))
                        .toList();
        return of(chosen, partitions.size(), all);
    }

    private static SparkFiles of(List<LocatedFileStatus> chosen, int partitions, List<LocatedFileStatus> all) {
        List<LocatedFileStatus> read =
                chosen.stream().filter(file -> file.getLen() > 0).toList();
        long withData = all.stream().filter(file -> file.getLen() > 0).count();
        long distinct = read.stream()
                .mapToInt(file -> Listing.indexOf(file.getPath()))
                .distinct()
                .count();
        return new SparkFiles(read, partitions, withData - distinct);
    }

    /** False too if Spark would fail on the directories. */
    static boolean areAllRead(Listing listing, Configuration conf) throws IOException {
        try {
            return of(listing, conf).leftOut == 0;
        } catch (PlanningException refused) {
            return false;
        }
    }

    List<Step> steps() {
        String where = partitionDirectories == 0
                ? ""
                : " from " + Numbers.grouped(partitionDirectories)
                        + (partitionDirectories == 1 ? " partition directory" : " partition directories");
        Step reads = note("Spark reads {}" + where + ". It drops empty files.", count(read.size(), "file"));
        String rule = partitionDirectories == 0
                ? "It enters subdirectories only if some are named column=value"
                : "In a partitioned table it reads only the partition directories";
        return leftOut == 0
                ? List.of(reads)
                : List.of(reads, note(rule + ", so it leaves out {}. " + TO_READ_ALL, count(leftOut, "file")));
    }

    /** The input's listing is Hadoop's, so it lacks the hidden directories that Spark enters. */
    private static void refuseHiddenDirectories(Listing listing, Configuration conf) throws IOException {
        for (Path hidden : listing.hidden()) {
            if (hidden.getName().startsWith("_") && hidden.getName().contains("=")) {
                throw unlisted(hidden);
            }
        }
        for (Path root : listing.roots()) {
            if (NameFilter.isHidden(root.getName())
                    && DirectLocalFileSystem.forPath(root, conf)
                            .getFileStatus(root)
                            .isDirectory()) {
                throw unlisted(root);
            }
        }
    }

    private static PlanningException unlisted(Path directory) {
        return new PlanningException("Spark looks into " + FileNames.show(directory)
                + ", which Hadoop hides. To plan its files, name them as the input, as in '" + FileNames.show(directory)
                + "/*'.");
    }

    /** Unlike Hadoop, Spark skips what {@code fs -put} is still writing. */
    private static boolean isListed(LocatedFileStatus file) {
        return !file.getPath().toUri().getPath().endsWith("._COPYING_");
    }

    private static Set<Path> parents(List<? extends FileStatus> entries) {
        return entries.stream().map(entry -> entry.getPath().getParent()).collect(toSet());
    }

    /** An empty file counts here, though it is never read. */
    private static Set<Path> partitionDirectories(
            List<LocatedFileStatus> files, Set<Path> named, boolean ignoreInvalidPaths) throws PlanningException {
        Set<Path> partitions = new HashSet<>();
        Set<String> basePaths = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        Set<String> columnLists = new TreeSet<>();
        for (Path directory : parents(files)) {
            Partition partition = partitionOf(directory, named);
            basePaths.add(FileNames.show(partition.basePath));
            if (!partition.columns.isEmpty()) {
                partitions.add(directory);
                columnLists.add(String.join("/", partition.columns));
            }
        }
        if (!partitions.isEmpty() && !ignoreInvalidPaths) {
            requireOne(basePaths, "directory structures", "Name one table at a time.");
        }
        requireOne(columnLists, "partition column names", "Give every partition the same columns.");
        return partitions;
    }

    /** The columns are the lowest unbroken run of {@code column=value} names below a directory that was named. */
    private static Partition partitionOf(Path directory, Set<Path> named) throws PlanningException {
        List<String> columns = new ArrayList<>();
        Path at = directory;
        for (; !named.contains(at) && !at.isRoot(); at = at.getParent()) {
            String name = at.getName();
            int equals = name.indexOf('=');
            if (equals == 0 || equals == name.length() - 1) {
                throw new PlanningException("Spark fails on " + FileNames.show(at)
                        + ", whose partition column has no name or no value. Rename it. " + TO_READ_ALL);
            }
            if (equals > 0) {
                columns.add(0, name.substring(0, equals).toLowerCase(Locale.ROOT));
            } else if (!columns.isEmpty()) {
                break;
            }
        }
        return new Partition(columns.isEmpty() ? directory : at, columns);
    }

    private static void requireOne(Set<String> found, String what, String remedy) throws PlanningException {
        if (found.size() > 1) {
            throw new PlanningException("Spark fails on conflicting " + what + ", such as "
                    + String.join(" and ", found.stream().limit(2).toList()) + ". " + remedy + " " + TO_READ_ALL);
        }
    }
}
