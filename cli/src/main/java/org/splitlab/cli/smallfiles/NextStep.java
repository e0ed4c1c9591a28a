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
import org.splitlab.messages.ByteSize;

/**
 * What to do about the worst directory.
 *
 * @param commands lines to paste, which follow the last sentence
 */
record NextStep(List<String> sentences, List<String> commands) {
    static NextStep of(SmallFiles found) {
        if (found.directories().isEmpty()) {
            return new NextStep(List.of(nothingFound(found.total().files())), List.of());
        }
        Directory worst = found.directories().get(0);
        List<String> sentences = new ArrayList<>();
        if (worst.figures().filesSaved() > 0) {
            sentences.add(merge(worst, found.targetSize().bytes()));
        }
        found.directories().stream()
                .filter(Directory::overPartitioned)
                .max(Comparator.comparingLong(Directory::partitions))
                .ifPresent(table -> sentences.add("Partition " + table.path() + " more coarsely: its "
                        + count(table.partitions(), "partition") + " hold "
                        + ByteSize.format(table.figures().bytes() / table.partitions())
                        + " each on average, and files of two partitions can't be merged."));
        String location = found.location();
        if (location == null) {
            sentences.add("Until then, splitlab compare on the same source shows how to read it with fewer maps.");
            return new NextStep(sentences, List.of());
        }
        sentences.add("Until then, see how a job can read " + worst.path() + " with fewer maps"
                + (location.isEmpty() ? ":" : ". Fill in the bucket:"));
        boolean nested = worst.partitions() > 0 || worst.transactional();
        return new NextStep(
                sentences,
                List.of("splitlab compare " + (nested ? "-D " + Setting.RECURSIVE.key() + "=true " : "")
                        + (worst.path().startsWith("-") ? "-- " : "") + ShellWords.quote(location + worst.path())));
    }

    private static String nothingFound(long files) {
        if (files == 0) {
            return "There is no file that a job would read. Check the path.";
        }
        return files == 1
                ? "There is only one file. If it is a saved listing, give it with --listing."
                : "There is nothing to merge. For the maps of one directory, give it to splitlab compare.";
    }

    private static String merge(Directory table, long targetSize) {
        String result = ": " + count(table.figures().files(), "file") + " become "
                + grouped(table.figures().targetFiles()) + ". ";
        if (table.transactional()) {
            return "Compact " + table.path() + result
                    + "It is a Hive ACID table, so use ALTER TABLE ... COMPACT 'major'"
                    + (table.partitions() > 0 ? " on each partition" : "") + ", and don't merge its files yourself.";
        }
        return "Merge the small files of " + table.path() + (table.partitions() > 0 ? ", partition by partition" : "")
                + result + "Rewrite them as files of " + ByteSize.format(targetSize)
                + " with the engine that owns them, such as by INSERT OVERWRITE in Hive or Spark.";
    }
}
