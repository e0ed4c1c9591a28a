package org.splitlab.mapcounts.engines;

import static org.splitlab.mapcounts.Step.note;
import static org.splitlab.mapcounts.engines.SparkFiles.RECURSIVE_LOOKUP;
import static org.splitlab.mapcounts.engines.SparkSettings.MAX_PARTITION_BYTES;
import static org.splitlab.mapcounts.engines.SparkSettings.MAX_PARTITION_NUM;
import static org.splitlab.mapcounts.engines.SparkSettings.MIN_PARTITION_NUM;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.splitlab.mapcounts.FileKind;
import org.splitlab.mapcounts.FileParts;
import org.splitlab.mapcounts.FileParts.EqualParts;
import org.splitlab.mapcounts.SearchRange;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.SourceSlots;
import org.splitlab.mapcounts.SplitChunk;
import org.splitlab.mapcounts.Step;
import org.splitlab.mapcounts.files.FileSource;
import org.splitlab.mapcounts.files.Listing;
import org.splitlab.mapcounts.files.Splits;

/** The partitions of Spark SQL's file source, as of Spark 4.3.0. */
public final class SparkFormat extends EngineFormat {
    private static final long USUAL_PARTITION_BYTES = 128L << 20;
    private static final long USUAL_OPEN_COST = 4L << 20;
    private static final long LOW_OPEN_COST = 16L << 10;

    public SparkFormat() {
        super(
                "spark",
                "org.apache.spark.sql.execution.FileSourceScanExec",
                Set.of(FileKind.TEXT, FileKind.AVRO, FileKind.PARQUET, FileKind.ORC),
                MAX_PARTITION_BYTES,
                SparkSettings.OPEN_COST,
                MIN_PARTITION_NUM,
                MAX_PARTITION_NUM,
                SparkSettings.LEAF_PARALLELISM,
                SparkSettings.DEFAULT_PARALLELISM,
                Setting.SLOTS,
                SparkFiles.IGNORE_INVALID_PATHS,
                RECURSIVE_LOOKUP);
    }

    @Override
    public String taskNoun() {
        return "partition";
    }

    @Override
    protected void prepare(FileSource source, Configuration conf) throws IOException {
        SourceSlots.resolve(source, conf);
        if (impliesRecursiveLookup(source.listing(), conf)) {
            conf.set(RECURSIVE_LOOKUP.key(), "true", "the listing's subdirectories");
        }
    }

    /** A saved listing may be that of many tables. */
    private static boolean impliesRecursiveLookup(Listing listing, Configuration conf) {
        return listing.isTakenAsRecursive() && conf.get(RECURSIVE_LOOKUP.key()) == null;
    }

    @Override
    public List<String> assumptions(Source source, Configuration conf) throws IOException {
        Listing listing = partOf(source).listing();
        return impliesRecursiveLookup(listing, conf) && !SparkFiles.areAllRead(listing, conf)
                ? List.of("Spark reads all of these subdirectories only with spark.read.option(\""
                        + RECURSIVE_LOOKUP.key() + "\", \"true\"), which its plan assumes.")
                : List.of();
    }

    @Override
    protected Splits getSplits(Listing listing, JobContext job) throws IOException {
        SparkSettings settings = SparkSettings.read(job.getConfiguration());
        SparkFiles files = SparkFiles.of(listing, job.getConfiguration());
        List<Step> steps = new ArrayList<>(files.steps());
        List<Task> partitions = new SparkPartitions(files.read(), settings)
                .plan(file -> listing.isSplittable(file.getPath()), steps).stream()
                        .map(SparkFormat::task)
                        .toList();
        return Task.asSplits(partitions, plan -> steps);
    }

    private static Task task(List<SplitChunk> partition) {
        List<FileSplit> chunks = partition.stream()
                .map(chunk -> new FileSplit(chunk.file().getPath(), chunk.offset(), chunk.length(), null))
                .toList();
        return new Task(chunks, SparkHosts.of(partition), "");
    }

    @Override
    protected List<FileParts> fileParts(Listing listing, Configuration conf) {
        try {
            List<LocatedFileStatus> files = SparkFiles.of(listing, conf).read();
            long size = new SparkPartitions(files, SparkSettings.read(conf)).maxSplitBytes();
            return files.stream()
                    .map(file -> listing.unsplittable(file).orElseGet(() -> split(file, size)))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static FileParts split(LocatedFileStatus file, long size) {
        long rest = file.getLen() % size;
        return FileParts.of(
                file,
                List.of(new EqualParts(file.getLen() / size, size), new EqualParts(rest == 0 ? 0 : 1, rest)),
                note(file.getLen() > size ? "larger than maxSplitBytes" : "within maxSplitBytes"));
    }

    /** Where the open costs make the partitions, lowering them spares the session's other tables a huge partition size. */
    @Override
    public List<SearchRange> searchRanges(Source input, int wantedMaps) {
        List<SearchRange> ranges = new ArrayList<>(searchRanges(input.size(), wantedMaps));
        int files = input.files().size();
        long room = wantedMaps * USUAL_PARTITION_BYTES;
        if (files * USUAL_OPEN_COST <= Math.max(room, input.size())) {
            return ranges;
        }
        long kibOfAFile = (room - input.size()) / files / 1024;
        ranges.add(
                0,
                SearchRange.splitSizes(
                        input.size() + files * LOW_OPEN_COST,
                        wantedMaps,
                        size -> List.of(
                                MIN_PARTITION_NUM.at(1),
                                SparkSettings.OPEN_COST.at(LOW_OPEN_COST),
                                MAX_PARTITION_BYTES.at(size))));
        if (kibOfAFile > 0) {
            ranges.add(
                    0,
                    new SearchRange(
                            1,
                            kibOfAFile,
                            USUAL_OPEN_COST >> 10,
                            true,
                            kib -> List.of(MIN_PARTITION_NUM.at(1), SparkSettings.OPEN_COST.at(kib << 10))));
        }
        return ranges;
    }

    @Override
    public List<SearchRange> searchRanges(long inputSize, int wantedMaps) {
        // The open costs can come to far more than the input. With a minimum of 1, the slots don't lower the size.
        SearchRange sizes = new SearchRange(
                1,
                Math.max(0, inputSize - 1) / wantedMaps + 1,
                SparkSettings.MAX_BYTES,
                false,
                size -> List.of(MIN_PARTITION_NUM.at(1), MAX_PARTITION_BYTES.at(size)));
        SearchRange rescaled = new SearchRange(
                1,
                wantedMaps,
                2L * wantedMaps,
                true,
                most -> List.of(MIN_PARTITION_NUM.at(4L * wantedMaps), MAX_PARTITION_NUM.at(most)));
        return List.of(sizes, rescaled);
    }
}
