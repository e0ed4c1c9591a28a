package org.splitlab.mapcounts.smallfiles;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.local.FileNames;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.Unit;
import org.splitlab.mapcounts.sources.RealPaths;
import org.splitlab.mapcounts.sources.SavedListing;
import org.splitlab.mapcounts.sources.SimulatedFiles;
import org.splitlab.mapcounts.sources.SourceSpec;
import org.splitlab.mapcounts.sources.listings.Entry;
import org.splitlab.mapcounts.sources.listings.ListingReader;
import org.splitlab.mapcounts.sources.listings.Tool;
import org.splitlab.messages.UsageException;

/**
 * The directories that have a small-files problem.
 *
 * @param total of all the files that a job would read, in any directory
 * @param directories worst first
 * @param location what goes before a directory's path to name it for Hadoop; null for files that exist nowhere
 */
public record SmallFiles(
        TargetSize targetSize,
        Figures total,
        List<Directory> directories,
        List<String> notices,
        @Nullable String location) {
    /**
     * Sums over some files.
     *
     * @param maps under {@code TextInputFormat}
     * @param targetFiles the files that remain once the small ones of each partition are merged
     * @param objectsSaved the inodes and blocks that the NameNode then no longer holds
     */
    public record Figures(long files, long smallFiles, long bytes, long maps, long targetFiles, long objectsSaved) {
        static final Figures NONE = new Figures(0, 0, 0, 0, 0, 0);

        public long filesSaved() {
            return files - targetFiles;
        }

        Figures plus(Figures other) {
            return new Figures(
                    files + other.files,
                    smallFiles + other.smallFiles,
                    Math.addExact(bytes, other.bytes),
                    maps + other.maps,
                    targetFiles + other.targetFiles,
                    objectsSaved + other.objectsSaved);
        }
    }

    /**
     * A table with all its partitions, or a plain directory without its subdirectories.
     *
     * @param partitions those that hold a file; 0 if it is not partitioned
     * @param smallPartitions those whose files would be small even as one; 0 unless it is over-partitioned
     * @param scattered whether it stands only for the small files below it that have a directory each
     * @param format null if the names show none
     */
    public record Directory(
            String path,
            Figures figures,
            long medianBytes,
            long partitions,
            long smallPartitions,
            boolean scattered,
            @Nullable TableFormat format) {
        static final Comparator<Directory> WORST_FIRST = Comparator.comparingLong(
                        (Directory directory) -> -directory.figures.filesSaved())
                .thenComparingLong(directory -> -directory.figures.files)
                .thenComparing(Directory::path);

        public boolean overPartitioned() {
            return smallPartitions > 0;
        }
    }

    /** Reads the source once. A null target size stands for the block size. */
    public static SmallFiles find(SourceSpec source, @Nullable Long targetSize, Configuration conf) throws IOException {
        long blockSize = TargetSize.of(source, conf).bytes();
        Tally tally = new Tally(new TargetSize(targetSize == null ? blockSize : targetSize), blockSize, conf);
        try {
            return scan(source, tally, blockSize, conf);
        } catch (ArithmeticException e) {
            throw new UsageException("The files come to more than 2^63 bytes, which is the limit.");
        }
    }

    private static SmallFiles scan(SourceSpec source, Tally tally, long blockSize, Configuration conf)
            throws IOException {
        Predicate<String> noneHidden = directory -> false;
        if (source instanceof SavedListing listing) {
            ListingReader.Summary summary = ListingReader.read(listing.file(), blockSize, tally::add);
            tally.given(summary.root());
            return tally.finish(
                    directory -> summary.hiddenPart(directory, true) != null,
                    summary.notices(),
                    summary.tool() == Tool.S3 ? "s3a://BUCKET" : "");
        }
        if (source instanceof RealPaths real) {
            return tally.finish(noneHidden, FileWalk.walk(real.paths(), conf, tally), "");
        }
        if (source instanceof SimulatedFiles files) {
            Tally.requireRoomFor(files.count());
            files.forEachFile((path, size) -> tally.add(Entry.file(path, size, 0, 0, 0)));
            return tally.finish(noneHidden, List.of(), null);
        }
        try (Source opened = source.open(conf)) {
            if (opened.unit() != Unit.BYTES) {
                throw new UsageException("This source has no files. Give paths or a listing.");
            }
            opened.files()
                    .forEach(file -> tally.add(Entry.file(
                            FileNames.show(file.getPath()),
                            file.getLen(),
                            0,
                            file.getBlockSize(),
                            file.getBlockLocations().length)));
            return tally.finish(noneHidden, opened.notices(), opened.runnable() ? "" : null);
        }
    }
}
