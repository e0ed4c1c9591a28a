package org.splitlab.mapcounts.files;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.splitlab.formats.files.FileNames;
import org.splitlab.jobs.ByteSize;
import org.splitlab.jobs.Figures;
import org.splitlab.mapcounts.Chunk;
import org.splitlab.mapcounts.Coverage;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.Words;

/** Sets the bytes that a plan reads of each file against the file's length. */
final class FileCoverage {
    private FileCoverage() {}

    /** @param remedy for files that are left out */
    static Coverage of(Format format, List<Split> splits, Listing listing, String remedy) {
        long[] read = new long[listing.files().size()];
        for (Split split : splits) {
            add(split, read);
        }
        // The splits of nline end a byte early, so that each reader takes the line that starts at its end.
        int slack = format == Format.NLINE ? 1 : 0;
        List<LocatedFileStatus> missed = new ArrayList<>();
        List<LocatedFileStatus> repeated = new ArrayList<>();
        long leftOut = 0;
        long readTwice = 0;
        for (int i = 0; i < read.length; i++) {
            LocatedFileStatus file = listing.files().get(i);
            long surplus = read[i] - file.getLen();
            if (surplus < -slack) {
                missed.add(file);
                leftOut -= surplus;
            } else if (surplus > 0) {
                repeated.add(file);
                readTwice += surplus;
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

    private static void add(Split split, long[] read) {
        for (Chunk chunk : split.chunks()) {
            read[Listing.indexOf(chunk.file().getPath())] += chunk.length();
        }
    }

    private static String describe(List<LocatedFileStatus> files, long bytes) {
        return ByteSize.format(bytes) + " in " + Figures.count(files.size(), "file") + ": "
                + Words.some(files, file -> FileNames.show(file.getPath()));
    }
}
