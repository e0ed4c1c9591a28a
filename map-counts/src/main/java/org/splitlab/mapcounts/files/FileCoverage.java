package org.splitlab.mapcounts.files;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.splitlab.mapcounts.Coverage;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.SplitChunk;

/** Finds the bytes of each file that lie in no split of a plan, and those that lie in several. */
final class FileCoverage {
    private FileCoverage() {}

    /** The plan of these splits, with their coverage and their data-local share. */
    static Plan plan(
            Format format, List<Split> splits, Listing listing, int slack, boolean skipsSubdirectories, Duration time) {
        // A split of another kind doesn't say which bytes it reads.
        if (splits.stream().anyMatch(split -> !split.detail().isEmpty())) {
            return new Plan(format, splits, Coverage.EXACT, OptionalDouble.empty(), time);
        }
        return new Plan(format, splits, of(splits, listing, slack, skipsSubdirectories), Locality.share(splits), time);
    }

    /** Up to {@code slack} bytes of a file may lie in no split. */
    static Coverage of(List<Split> splits, Listing listing, int slack, boolean skipsSubdirectories) {
        long[] read = new long[listing.allFiles().size()];
        for (Split split : splits) {
            for (SplitChunk chunk : split.chunks()) {
                read[fileIndex(chunk)] += chunk.length();
            }
        }
        long[] covered = coveredBytes(splits, read.length);
        List<Path> missed = new ArrayList<>();
        List<Path> repeated = new ArrayList<>();
        long leftOut = 0;
        long readTwice = 0;
        for (LocatedFileStatus file : listing.files()) {
            int i = Listing.indexOf(file.getPath());
            if (file.getLen() - covered[i] > slack) {
                missed.add(file.getPath());
                leftOut += file.getLen() - covered[i];
            }
            if (read[i] > covered[i]) {
                repeated.add(file.getPath());
                readTwice += read[i] - covered[i];
            }
        }
        Coverage.Cause cause = leftOut > 0 && skipsSubdirectories ? Coverage.Cause.SUBDIRECTORIES : Coverage.Cause.NONE;
        return new Coverage(leftOut, readTwice, missed, repeated, cause, List.of());
    }

    /** For each file, the size of the union of its chunks. A sum would let a gap and an overlap cancel out. */
    private static long[] coveredBytes(List<Split> splits, int files) {
        long[] covered = new long[files];
        // Only the chunks from the middle of a file need sorting, and among small files there are none.
        List<SplitChunk> later = new ArrayList<>();
        for (Split split : splits) {
            for (SplitChunk chunk : split.chunks()) {
                if (chunk.offset() == 0) {
                    covered[fileIndex(chunk)] = Math.max(covered[fileIndex(chunk)], chunk.length());
                } else {
                    later.add(chunk);
                }
            }
        }
        later.sort(Comparator.comparingLong(SplitChunk::offset));
        long[] reached = covered.clone();
        for (SplitChunk chunk : later) {
            int file = fileIndex(chunk);
            long start = Math.max(reached[file], chunk.offset());
            reached[file] = Math.max(start, chunk.offset() + chunk.length());
            covered[file] += reached[file] - start;
        }
        return covered;
    }

    private static int fileIndex(SplitChunk chunk) {
        return Listing.indexOf(chunk.file().getPath());
    }
}
