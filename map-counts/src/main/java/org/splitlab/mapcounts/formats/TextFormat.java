package org.splitlab.mapcounts.formats;

import static org.splitlab.mapcounts.Step.formula;
import static org.splitlab.mapcounts.Step.note;
import static org.splitlab.mapcounts.Value.bytes;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.splitlab.mapcounts.FileParts;
import org.splitlab.mapcounts.FileParts.EqualParts;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Step;
import org.splitlab.mapcounts.Value;
import org.splitlab.mapcounts.files.Blocks;
import org.splitlab.mapcounts.files.FileFormat;
import org.splitlab.mapcounts.files.Listing;
import org.splitlab.mapcounts.files.Splits;

/** {@code TextInputFormat}, and with it the rule of {@code FileInputFormat}: each file is split on its own. */
class TextFormat extends FileFormat {
    private static final int BLOCK_SIZES_SHOWN = 5;

    TextFormat() {
        super("text", "org.apache.hadoop.mapreduce.lib.input.TextInputFormat");
    }

    TextFormat(String label, String className, Setting... settings) {
        super(label, className, settings);
    }

    @Override
    protected Splits getSplits(Listing listing, JobContext job) throws IOException {
        TextInputFormat format = new TextInputFormat() {
            @Override
            protected List<FileStatus> listStatus(JobContext job) {
                return listing.listStatus(job.getConfiguration());
            }

            @Override
            protected boolean isSplitable(JobContext job, Path file) {
                return listing.isSplittable(file);
            }

            @Override
            protected int getBlockIndex(BlockLocation[] blocks, long offset) {
                return Blocks.indexAt(blocks, offset);
            }
        };
        long max = TextInputFormat.getMaxSplitSize(job);
        return new Splits(format.getSplits(job), plan -> steps(plan, listing, job.getConfiguration(), "maxsize", max));
    }

    long minSplitSize(Configuration conf) {
        return Math.max(1, conf.getLong(Setting.MIN_SIZE.key(), 1));
    }

    /** The two APIs differ only in what limits the split size. */
    final List<Step> steps(Plan plan, Listing listing, Configuration conf, String limitName, long limit) {
        String rule = "max({minsize}, min({" + limitName + "}, {block size}))";
        Value min = bytes(minSplitSize(conf));
        LongUnaryOperator splitSize = splitSize(listing, conf);
        List<Step> steps = new ArrayList<>();
        listing.listedFiles(conf)
                .map(FileStatus::getBlockSize)
                .distinct()
                .limit(BLOCK_SIZES_SHOWN)
                .forEach(block -> steps.add(formula(
                        "split size", bytes(splitSize.applyAsLong(block)), rule, min, bytes(limit), bytes(block))));
        steps.add(note("Each file is split on its own, and its last split may be up to 1.1 times the split size."));
        steps.add(Splits.mapsPerFile(plan));
        return steps;
    }

    @Override
    protected List<FileParts> fileParts(Listing listing, Configuration conf) {
        LongUnaryOperator splitSize = splitSize(listing, conf);
        return listing.fileParts(conf, file -> split(file, splitSize.applyAsLong(file.getBlockSize())));
    }

    private static FileParts split(LocatedFileStatus file, long size) {
        long full = SplitSlop.fullSplits(file.getLen(), size);
        long last = file.getLen() - full * size;
        Step reason = last > size
                ? note("the last {} is within 1.1 times the split size", bytes(last))
                : note(full == 0 ? "fits in one split" : "larger than the split size");
        return FileParts.of(file, List.of(new EqualParts(full, size), new EqualParts(1, last)), reason);
    }

    @Override
    public String whyNoFewerMaps() {
        return "It makes at least one map for each file. Use a combine format.";
    }
}
