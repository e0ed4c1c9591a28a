package org.splitlab.mapcounts.files;

import static org.splitlab.mapcounts.Setting.IGNORE_SUBDIRECTORIES;
import static org.splitlab.mapcounts.Setting.MAX_SIZE;
import static org.splitlab.mapcounts.Setting.MIN_SIZE;
import static org.splitlab.mapcounts.Setting.RECURSIVE;

import java.io.IOException;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobContext;
import org.splitlab.formats.local.FileNames;
import org.splitlab.jobs.JobProgress;
import org.splitlab.mapcounts.Explanation;
import org.splitlab.mapcounts.FileKind;
import org.splitlab.mapcounts.FileParts;
import org.splitlab.mapcounts.Limits;
import org.splitlab.mapcounts.MapTotals;
import org.splitlab.mapcounts.NamedFormat;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.Run;
import org.splitlab.mapcounts.SearchRange;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.Unit;

/**
 * A format that reads files. A subclass gives its name and {@link #getSplits}; all else is as for a plain
 * {@code FileInputFormat} unless it is overridden.
 */
public abstract class FileFormat extends NamedFormat {
    /** For a format that reads the settings of {@code FileInputFormat}. */
    protected FileFormat(String label, String className) {
        this(label, className, MIN_SIZE, MAX_SIZE, RECURSIVE, IGNORE_SUBDIRECTORIES);
    }

    protected FileFormat(String label, String className, Setting... settings) {
        super(label, className, Unit.BYTES, settings);
    }

    /** Calls the InputFormat's own {@code getSplits}, on {@link Listing#listStatus} in the place of a file system. */
    protected abstract Splits getSplits(Listing listing, JobContext job) throws IOException;

    /** The kind of file that it plans, given the kinds that the input holds, the one with the most bytes first. */
    protected FileKind kindToRead(List<FileKind> held) {
        return FileKind.TEXT;
    }

    /** The InputFormat whose reader reads the splits. A word count needs one with lines as its values. */
    protected String readerClassName() {
        return className();
    }

    /** Refuses to run, with what to get, if the reader's library is not on the class path. */
    protected void requireReader(Configuration conf) throws PlanningException {}

    /** Adds the settings that follow from the source, and refuses what the format would fail on without a reason. */
    protected void prepare(FileSource source, Configuration conf) throws IOException {
        Listing listing = source.listing();
        listing.applyRecursion(conf);
        for (Setting setting : settings()) {
            setting.check(conf);
        }
        List<Path> links = listing.mountPoints(conf);
        if (!links.isEmpty()) {
            throw new PlanningException("It takes a viewfs mount point for an empty file, and misses what is in "
                    + FileNames.show(links.get(0)) + (links.size() > 1 ? " and " + (links.size() - 1) + " more" : "")
                    + ". Name each mount point as an input.");
        }
        LongUnaryOperator splitSize = splitSize(listing, conf);
        double splits = 0;
        for (FileStatus file : listing.listStatus(conf)) {
            long size = splitSize.applyAsLong(file.getBlockSize());
            splits += size > 0 && listing.isSplittable(file.getPath()) ? file.getLen() / size : 0;
        }
        Limits.checkSplits((long) splits, "Raise " + (reads(MAX_SIZE) ? MAX_SIZE : MIN_SIZE).key() + ".");
    }

    /** The split size for each block size, or 0 if the format has none. By it a plan that is too large is refused. */
    protected LongUnaryOperator splitSize(Listing listing, Configuration conf) {
        return reads(MAX_SIZE) ? splitSizeUpTo(conf.getLong(MAX_SIZE.key(), Long.MAX_VALUE), conf) : blockSize -> 0;
    }

    /** The rule of {@code FileInputFormat}, in both APIs. */
    protected static LongUnaryOperator splitSizeUpTo(long max, Configuration conf) {
        long min = Math.max(1, conf.getLong(MIN_SIZE.key(), 1));
        return blockSize -> Math.max(min, Math.min(max, blockSize));
    }

    /** How each file is split. Without a formula for that, the files that aren't splittable. */
    protected List<FileParts> fileParts(Listing listing, Configuration conf) {
        return listing.files().stream()
                .flatMap(file -> listing.unsplittable(file).stream())
                .toList();
    }

    /** The bytes of a file that may lie in no split, and yet be read. */
    protected int bytesReadOutsideSplits() {
        return 0;
    }

    /** For a format that regroups the splits of another. */
    protected static Splits splitsOf(FileFormat format, Listing listing, JobContext job) throws IOException {
        return format.getSplits(listing, job);
    }

    protected static void prepareAs(FileFormat format, FileSource source, Configuration conf) throws IOException {
        format.prepare(source, conf);
    }

    protected static List<FileParts> filePartsOf(FileFormat format, Listing listing, Configuration conf) {
        return format.fileParts(listing, conf);
    }

    @Override
    public final FileSource partOf(Source source) {
        return JobInput.filesOf(source).only(kindToRead(source.kinds()));
    }

    @Override
    public final boolean suits(Source source) {
        return unit() == source.unit() && source.kinds().contains(kindToRead(source.kinds()));
    }

    @Override
    public List<SearchRange> searchRanges(long inputSize, int wantedMaps) {
        return List.of(
                SearchRange.splitSizes(inputSize, wantedMaps, size -> List.of(MIN_SIZE.at(size), MAX_SIZE.at(size))));
    }

    @Override
    public String whyNoMoreMaps() {
        return "A file that is not splittable, such as gzip, is one map, and a split is at least 1 byte.";
    }

    @Override
    public final Plan plan(Source source, Configuration conf) throws IOException {
        return new FilePlanner(this, source, conf).plan();
    }

    @Override
    public final int countMaps(Source source, Configuration conf) throws IOException {
        return new FilePlanner(this, source, conf).splits().splits().size();
    }

    @Override
    public final MapTotals countWorkingMaps(Source source, Configuration conf) throws IOException {
        return new FilePlanner(this, source, conf).count();
    }

    @Override
    public final Explanation explain(Source source, Configuration conf) throws IOException {
        return new FilePlanner(this, source, conf).explain();
    }

    @Override
    public final Run run(Source source, Configuration conf, JobProgress progress)
            throws IOException, InterruptedException {
        return new FilePlanner(this, source, conf).run(progress);
    }
}
