package org.splitlab.cli.smallfiles;

import static org.splitlab.messages.Numbers.count;
import static org.splitlab.messages.Numbers.grouped;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.splitlab.cli.ShellWords;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.smallfiles.SmallFiles;
import org.splitlab.mapcounts.smallfiles.SmallFiles.Directory;
import org.splitlab.mapcounts.smallfiles.SmallFiles.Figures;
import org.splitlab.mapcounts.smallfiles.TableFormat;
import org.splitlab.mapcounts.smallfiles.TargetSize;
import org.splitlab.messages.ByteSize;

/**
 * What to do about the worst directory.
 *
 * @param commands lines to paste, which follow the last sentence
 */
record NextStep(List<String> sentences, List<String> commands) {
    static NextStep of(SmallFiles found) {
        if (found.directories().isEmpty()) {
            return new NextStep(List.of(nothingFound(found.total())), List.of());
        }
        Directory worst = found.directories().get(0);
        List<String> sentences = new ArrayList<>();
        if (worst.figures().filesSaved() > 0) {
            sentences.add(merge(worst, found.targetSize().bytes()));
        }
        found.directories().stream()
                .filter(Directory::overPartitioned)
                .max(Comparator.comparingLong(Directory::smallPartitions))
                .ifPresent(table -> sentences.add(coarsen(table, found.targetSize())));
        sentences.add(
                "Never merge or move by hand the files of HBase, or of an Iceberg, Delta Lake, Hudi or Hive ACID table: "
                        + "that destroys it. Each has its own compaction.");
        if (worst.format() != null) {
            // No FileInputFormat reads such a table.
            return new NextStep(sentences, List.of());
        }
        String location = found.location();
        if (location == null) {
            sentences.add("Until then, splitlab compare on the same source shows how to read it with fewer maps.");
            return new NextStep(sentences, List.of());
        }
        sentences.add("Until then, see how a job can read " + worst.path() + " with fewer maps"
                + (location.isEmpty() ? ":" : ". Fill in the bucket:"));
        boolean nested = worst.partitions() > 0;
        return new NextStep(
                sentences,
                List.of("splitlab compare " + (nested ? "-D " + Setting.RECURSIVE.key() + "=true " : "")
                        + (worst.path().startsWith("-") ? "-- " : "") + ShellWords.quote(location + worst.path())));
    }

    private static String nothingFound(Figures total) {
        long files = total.files();
        if (files == 0) {
            return "There is no file that a job would read. Check the path.";
        }
        if (files > 1 && total.smallFiles() > files / 2) {
            return "Most files are small, but no two of those share a directory. "
                    + "If there are more like them, give the directory that holds them all.";
        }
        return files == 1
                ? "There is only one file. If it is a saved listing, give it with --listing."
                : "There is nothing to merge. For the maps of one directory, give it to splitlab compare.";
    }

    private static String coarsen(Directory table, TargetSize targetSize) {
        if (table.format() == TableFormat.HBASE) {
            return "The regions under " + table.path()
                    + " hold small files. Have fewer of them, by merge_region in the HBase shell.";
        }
        if (table.scattered()) {
            return "Write to fewer directories under " + table.path() + ": " + count(table.partitions(), "small file")
                    + " there have a directory each, and files of two directories can't be merged.";
        }
        return "Partition " + table.path() + " more coarsely: it is over-partitioned. "
                + grouped(table.smallPartitions())
                + " of its " + count(table.partitions(), "partition") + " hold under "
                + ByteSize.format(targetSize.smallUnder()) + " each, and files of two partitions can't be merged.";
    }

    private static String compaction(TableFormat format) {
        return switch (format) {
            case HIVE_ACID ->
                "a Hive ACID table, so use ALTER TABLE ... COMPACT 'major', on each partition if it has any";
            case HBASE -> "an HBase table, so use major_compact in the HBase shell";
            case ICEBERG -> "an Iceberg table, so use rewrite_data_files, then expire_snapshots";
            case DELTA_LAKE -> "a Delta Lake table, so use OPTIMIZE, then VACUUM";
            case HUDI -> "a Hudi table, so use run_clustering, or run_compaction for log files, then run_clean";
        };
    }

    private static String merge(Directory table, long targetSize) {
        String result = ": " + count(table.figures().files(), "file") + " become "
                + grouped(table.figures().targetFiles()) + ". ";
        TableFormat format = table.format();
        if (format != null) {
            return "Compact " + table.path() + result + "They belong to " + compaction(format) + ".";
        }
        return "Merge the small files of " + table.path() + (table.partitions() > 0 ? ", partition by partition" : "")
                + result + "Rewrite them as files of " + ByteSize.format(targetSize)
                + " with the engine that owns them, such as by INSERT OVERWRITE in Hive or Spark.";
    }
}
