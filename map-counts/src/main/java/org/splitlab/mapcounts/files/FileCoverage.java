package org.splitlab.mapcounts.files;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.splitlab.formats.local.FileNames;
import org.splitlab.mapcounts.Coverage;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.SplitChunk;
import org.splitlab.mapcounts.Words;
import org.splitlab.messages.ByteSize;
import org.splitlab.messages.Numbers;

/** Finds the bytes of each file that lie in no split of a plan, and those that lie in several. */
final class FileCoverage {
    private FileCoverage() {}

    /** @param remedy for files that are left out */
    static Coverage of(Format format, List<Split> splits, Listing listing, String remedy) {
        long[] read = new long[listing.files().size()];
        for (Split split : splits) {
            for (SplitChunk chunk : split.chunks()) {
                read[fileIndex(chunk)] += chunk.length();
            }
        }
        long[] covered = coveredBytes(splits, read.length);
        // The splits of nline end a byte early, so that each reader takes the line that starts at its end.
        int slack = format == Format.NLINE ? 1 : 0;
        List<LocatedFileStatus> missed = new ArrayList<>();
        List<LocatedFileStatus> repeated = new ArrayList<>();
        long leftOut = 0;
        long readTwice = 0;
        for (int i = 0; i < read.length; i++) {
            LocatedFileStatus file = listing.files().get(i);
            if (file.getLen() - covered[i] > slack) {
                missed.add(file);
                leftOut += file.getLen() - covered[i];
            }
            if (read[i] > covered[i]) {
                repeated.add(file);
                readTwice += read[i] - covered[i];
            }
        }
        List<String> flags = new ArrayList<>();
        if (leftOut > 0) {
            flags.add("Leaves out " + describe(missed, leftOut) + "." + remedy);
        }
        if (readTwice > 0) {
            flags.add("Reads twice " + describe(repeated, readTwice) + ". Name each file only once.");
        }
        return new Coverage(leftOut, readTwice, flags);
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

    private static String describe(List<LocatedFileStatus> files, long bytes) {
        return ByteSize.format(bytes) + " in " + Numbers.count(files.size(), "file") + ": "
                + Words.some(files, file -> FileNames.show(file.getPath()));
    }
}
