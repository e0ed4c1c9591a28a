package org.splitlab.mapcounts.formats;

import static org.splitlab.mapcounts.Setting.JOB_MAPS;
import static org.splitlab.mapcounts.Setting.MIN_SIZE;
import static org.splitlab.mapcounts.Step.formula;
import static org.splitlab.mapcounts.Value.bytes;
import static org.splitlab.mapcounts.Value.number;

import java.io.IOException;
import java.util.List;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.TextInputFormat;
import org.apache.hadoop.mapreduce.JobContext;
import org.splitlab.mapcounts.Limits;
import org.splitlab.mapcounts.SearchRange;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Step;
import org.splitlab.mapcounts.Value;
import org.splitlab.mapcounts.files.Blocks;
import org.splitlab.mapcounts.files.Listing;
import org.splitlab.mapcounts.files.Splits;

/** The old API's {@code TextInputFormat}, which has a goal size in the place of maxsize. */
final class OldTextFormat extends TextFormat {
    OldTextFormat() {
        super(
                "text-old",
                "org.apache.hadoop.mapred.TextInputFormat",
                JOB_MAPS,
                MIN_SIZE,
                Setting.RECURSIVE,
                Setting.IGNORE_SUBDIRECTORIES);
    }

    @Override
    protected Splits getSplits(Listing listing, JobContext job) throws IOException {
        TextInputFormat format = new TextInputFormat() {
            @Override
            protected FileStatus[] listStatus(JobConf conf) {
                return listing.listStatus(conf).toArray(new FileStatus[0]);
            }

            @Override
            protected boolean isSplitable(FileSystem fs, Path file) {
                return listing.isSplittable(file);
            }

            @Override
            protected int getBlockIndex(BlockLocation[] blocks, long offset) {
                return Blocks.indexAt(blocks, offset);
            }
        };
        JobConf conf = (JobConf) job.getConfiguration();
        return new Splits(Splits.fromOldApi(format.getSplits(conf, conf.getNumMapTasks())), plan -> {
            List<Step> steps = steps(plan, listing, conf, "goal size", goalSize(listing, conf));
            steps.add(0, goalSizeFormula(listing, conf));
            return steps;
        });
    }

    static Step goalSizeFormula(Listing listing, Configuration conf) {
        Value total = bytes(listing.listedBytes(conf));
        Value goal = bytes(goalSize(listing, conf));
        return formula("goal size", goal, "{total size} / {requested maps}", total, number(requestedMaps(conf)));
    }

    private static long goalSize(Listing listing, Configuration conf) {
        return listing.listedBytes(conf) / requestedMaps(conf);
    }

    private static int requestedMaps(Configuration conf) {
        return Math.max(1, conf.getInt(JOB_MAPS.key(), 1));
    }

    @Override
    protected LongUnaryOperator splitSize(Listing listing, Configuration conf) {
        return splitSizeUpTo(goalSize(listing, conf), conf);
    }

    @Override
    protected String readerClassName() {
        return Formats.TEXT.className();
    }

    @Override
    public List<SearchRange> searchRanges(long inputSize, int wantedMaps) {
        // With the goal size brought below it, minsize is the split size.
        LongFunction<List<SearchRange.Assignment>> splitSize = size ->
                List.of(JOB_MAPS.at(Math.min(Limits.SPLITS, Math.max(0, inputSize - 1) / size + 1)), MIN_SIZE.at(size));
        return List.of(SearchRange.requestedMaps(wantedMaps), SearchRange.splitSizes(inputSize, wantedMaps, splitSize));
    }
}
