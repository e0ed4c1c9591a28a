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

/** {@code CombineTextInputFormat}, which divides blocks into chunks, and packs those by node, by rack, and then anyhow. */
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
        return List.of(
                max == 0
                        ? note(
                                "No maxsize is set, so each block is one chunk ({}), and a split can grow without limit.",
                                chunks)
                        : note(
                                "Each block is divided into chunks of at most maxsize = {}: {}. A split takes chunks until it reaches maxsize, so it can be nearly twice that.",
                                bytes(max),
                                chunks),
                pass(
                        "Node pass: each node in turn fills a split with its own chunks",
                        plan,
                        Split.NODE_PASS,
                        conf.getLong(MIN_PER_NODE.key(), 0),
                        " and the node has no split yet"),
                pass(
                        "Rack pass: each rack does the same with the chunks that remain",
                        plan,
                        Split.RACK_PASS,
                        conf.getLong(MIN_PER_RACK.key(), 0),
                        ""),
                note(
                        "Final pass: the remaining chunks are combined across racks, which makes {}.",
                        count(plan.splitsFrom(Split.FINAL_PASS), "split")));
    }

    private static Step pass(String rule, Plan plan, String pass, long minimum, String proviso) {
        String leftovers = minimum == 0
                ? "go to the next pass, since minsize.per." + pass + " is {}."
                : "form a split if they reach minsize.per." + pass + " = {}" + proviso + ".";
        return note(
                rule + ", which makes {}. Leftover chunks " + leftovers,
                count(plan.splitsFrom(pass), "split"),
                bytes(minimum));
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

    /** Only a maxsize beyond the whole input is sure to give one split. */
    @Override
    public List<SearchRange> searchRanges(long inputSize, int wantedMaps) {
        long total = Math.max(1, inputSize);
        return List.of(
                new SearchRange(1, (total - 1) / wantedMaps + 1, total + 1, false, size -> List.of(MAX_SIZE.at(size))));
    }
}
