package org.splitlab.mapcounts.formats;

import static org.splitlab.mapcounts.Setting.MAX_SIZE;
import static org.splitlab.mapcounts.Setting.MIN_PER_NODE;
import static org.splitlab.mapcounts.Setting.MIN_PER_RACK;
import static org.splitlab.mapcounts.Step.note;
import static org.splitlab.mapcounts.Value.bytes;
import static org.splitlab.mapcounts.Value.count;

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
import org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat;
import org.splitlab.mapcounts.FileParts;
import org.splitlab.mapcounts.FileParts.EqualParts;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.SearchRange;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.Step;
import org.splitlab.mapcounts.Value;
import org.splitlab.mapcounts.files.FileFormat;
import org.splitlab.mapcounts.files.Listing;
import org.splitlab.mapcounts.files.Splits;

/**
 * {@code CombineTextInputFormat}, which divides blocks into chunks, and packs those by node, by rack, and across racks.
 */
final class CombineFormat extends FileFormat {
    CombineFormat() {
        super(
                "combine",
                "org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat",
                MAX_SIZE,
                MIN_PER_NODE,
                MIN_PER_RACK,
                Setting.RECURSIVE);
    }

    @Override
    protected Splits getSplits(Listing listing, JobContext job) throws IOException {
        Configuration conf = job.getConfiguration();
        CombineTextInputFormat format = new CombineTextInputFormat() {
            @Override
            protected List<FileStatus> listStatus(JobContext job) {
                return listing.listStatus(conf);
            }

            @Override
            protected boolean isSplitable(JobContext job, Path file) {
                return listing.isSplittable(file);
            }
        };
        return new Splits(format.getSplits(job), plan -> steps(plan, conf), new CombinePasses(listing, conf));
    }

    private static List<Step> steps(Plan plan, Configuration conf) {
        Value chunks = count(
                plan.splits().stream().mapToLong(split -> split.chunks().size()).sum(), "chunk");
        long max = conf.getLong(MAX_SIZE.key(), 0);
        String unlimited = "No maxsize is set, so a split can grow without limit. Each block is one chunk: {}.";
        String limited = "Each block is divided into chunks of at most maxsize = {}, which gives {}. "
                + "A split takes chunks until it reaches maxsize, so it can be nearly twice that.";
        String node = "Node pass, {}: each node in turn fills a split with its own chunks. ";
        String rack = "Rack pass, {}: each rack does the same with the chunks that remain. ";
        return List.of(
                max == 0 ? note(unlimited, chunks) : note(limited, bytes(max), chunks),
                pass(
                        plan,
                        Split.NODE_PASS,
                        node,
                        conf.getLong(MIN_PER_NODE.key(), 0),
                        " and the node has no split yet"),
                pass(plan, Split.RACK_PASS, rack, conf.getLong(MIN_PER_RACK.key(), 0), ""),
                note("Final pass, {}: any other chunks are combined across racks.", splits(plan, Split.FINAL_PASS)));
    }

    private static Step pass(Plan plan, String pass, String rule, long minimum, String proviso) {
        String leftovers = minimum == 0
                ? "Leftover chunks go to the next pass, since minsize.per." + pass + " is 0."
                : "Leftover chunks form a split if they reach minsize.per." + pass + " = {}" + proviso + ".";
        return note(rule + leftovers, splits(plan, pass), bytes(minimum));
    }

    private static Value splits(Plan plan, String pass) {
        return count(plan.splitsFrom(pass), "split");
    }

    @Override
    protected LongUnaryOperator splitSize(Listing listing, Configuration conf) {
        long max = conf.getLong(MAX_SIZE.key(), 0);
        return blockSize -> max;
    }

    @Override
    protected List<FileParts> fileParts(Listing listing, Configuration conf) {
        long max = conf.getLong(MAX_SIZE.key(), 0);
        return listing.fileParts(conf, file -> chunks(file, max));
    }

    private static FileParts chunks(LocatedFileStatus file, long max) {
        Value blocks = count(file.getBlockLocations().length, "block");
        Step reason = note("{}", blocks);
        List<EqualParts> parts = new ArrayList<>();
        for (BlockLocation block : file.getBlockLocations()) {
            long full = max == 0 ? 0 : Math.max(0, block.getLength() / max - 1);
            long last = block.getLength() - full * max;
            parts.add(new EqualParts(full, max));
            if (max != 0 && last > max && last < 2 * max) {
                reason = note(
                        "{}; the last {} of a block is between 1 and 2 x {}, so it is halved",
                        blocks,
                        bytes(last),
                        bytes(max));
                parts.add(new EqualParts(1, last / 2));
                last -= last / 2;
            }
            parts.add(new EqualParts(1, last));
        }
        return FileParts.of(file, parts, reason);
    }

    @Override
    public List<SearchRange> searchRanges(long inputSize, int wantedMaps) {
        return List.of(SearchRange.splitSizes(inputSize, wantedMaps, size -> List.of(MAX_SIZE.at(size))));
    }
}
