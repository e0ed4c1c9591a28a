package org.splitlab.mapcounts.files;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.splitlab.mapcounts.FileCut;
import org.splitlab.mapcounts.FileCut.Pieces;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Words;
import org.splitlab.messages.Numbers;

/**
 * The sums by which {@code text}, {@code text-old} and {@code combine} cut a file. A split doesn't record why it was
 * cut, so explanations work that out here. No count is taken from it, except to refuse a plan that would be too large.
 */
final class CutRules {
    static final double ALLOWANCE = 1.1;

    private final Format format;
    private final Listing listing;
    private final List<FileStatus> files;
    private final long total;
    private final long min;
    private final long cap;

    CutRules(Format format, Listing listing, Configuration conf) {
        this.format = format;
        this.listing = listing;
        this.files = listing.stockView(conf);
        long sum = 0;
        for (FileStatus file : files) {
            sum += file.getLen();
        }
        this.total = sum;
        this.min = format == Format.COMBINE ? 0 : Math.max(1, conf.getLong(Setting.MIN_SIZE.key(), 1));
        this.cap = switch (format) {
            case TEXT_OLD -> total / Math.max(1, conf.getInt(Setting.JOB_MAPS.key(), 1));
            case TEXT -> conf.getLong(Setting.MAX_SIZE.key(), Long.MAX_VALUE);
            default -> conf.getLong(Setting.MAX_SIZE.key(), 0);
        };
    }

    static boolean exist(Format format) {
        return format == Format.TEXT || format == Format.TEXT_OLD || format == Format.COMBINE;
    }

    long total() {
        return total;
    }

    long min() {
        return min;
    }

    /** The maximum size, or for {@code text-old} the goal size. */
    long cap() {
        return cap;
    }

    long splitSize(long blockSize) {
        return Math.max(min, Math.min(cap, blockSize));
    }

    /** How many pieces there would be, to within one a block; quick, since it comes before every plan. */
    long roughCount() {
        double count = 0;
        for (FileStatus file : files) {
            long size = format == Format.COMBINE ? cap : splitSize(file.getBlockSize());
            count += size > 0 && listing.isSplittable(file.getPath()) ? file.getLen() / size : 0;
        }
        return (long) count;
    }

    List<FileCut> cuts() {
        List<FileCut> cuts = new ArrayList<>();
        for (FileStatus file : files) {
            if (file.isFile()) {
                cuts.add(cut((LocatedFileStatus) file));
            }
        }
        return cuts;
    }

    private FileCut cut(LocatedFileStatus file) {
        if (file.getLen() == 0) {
            return new FileCut(file, List.of(new Pieces(1, 0)), "empty", true);
        }
        if (!listing.isSplittable(file.getPath())) {
            return whole(file, listing.unsplittableCodec(file.getPath()).orElseThrow());
        }
        return format == Format.COMBINE ? intoChunks(file) : intoSplits(file);
    }

    static FileCut whole(LocatedFileStatus file, String codec) {
        return new FileCut(
                file,
                List.of(new Pieces(1, file.getLen())),
                "can't be split: " + codec + " can be read only from the start",
                false);
    }

    private FileCut intoSplits(LocatedFileStatus file) {
        long size = splitSize(file.getBlockSize());
        long full = Math.max(0, file.getLen() / size - 1);
        long rest = file.getLen() - full * size;
        for (; (double) rest / size > ALLOWANCE; rest -= size) {
            full++;
        }
        List<Pieces> pieces = new ArrayList<>();
        append(pieces, full, size);
        append(pieces, 1, rest);
        String reason = rest > size
                ? "the last " + Words.exactBytes(rest) + " is within 1.1 splits"
                : full == 0 ? "fits in one split" : "cut at the split size";
        return new FileCut(file, pieces, reason, true);
    }

    private FileCut intoChunks(LocatedFileStatus file) {
        List<Pieces> pieces = new ArrayList<>();
        boolean halved = false;
        for (BlockLocation block : file.getBlockLocations()) {
            long rest = block.getLength();
            long full = cap == 0 ? 0 : Math.max(0, rest / cap - 1);
            append(pieces, full, cap);
            rest -= full * cap;
            if (cap != 0 && rest > cap && rest < 2 * cap) {
                append(pieces, 1, rest / 2);
                rest -= rest / 2;
                halved = true;
            }
            append(pieces, 1, rest);
        }
        int blocks = file.getBlockLocations().length;
        String reason = Numbers.count(blocks, "block") + (halved ? "; a rest under two maximums is halved" : "");
        return new FileCut(file, pieces, reason, true);
    }

    private static void append(List<Pieces> pieces, long count, long size) {
        int last = pieces.size() - 1;
        if (last >= 0 && pieces.get(last).size() == size) {
            pieces.set(last, new Pieces(pieces.get(last).count() + count, size));
        } else if (count > 0) {
            pieces.add(new Pieces(count, size));
        }
    }
}
