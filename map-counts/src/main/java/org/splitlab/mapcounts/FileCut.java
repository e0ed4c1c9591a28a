package org.splitlab.mapcounts;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.splitlab.formats.local.FileNames;
import org.splitlab.messages.Numbers;

/**
 * The pieces that a format's rule makes of one file, worked out apart from {@code getSplits}.
 *
 * @param pieces from the start of the file to its end
 * @param reason why they are as they are
 * @param splittable false if its compression keeps it whole
 */
public record FileCut(LocatedFileStatus file, List<Pieces> pieces, String reason, boolean splittable) {

    /** A row of pieces of one size. */
    public record Pieces(long count, long size) {}

    public String path() {
        return FileNames.show(file.getPath());
    }

    public long count() {
        long count = 0;
        for (Pieces row : pieces) {
            count += row.count();
        }
        return count;
    }

    /** As in {@code 300 MiB = 2 x 128 MiB + 44 MiB}, or just the size of a file that stays whole. */
    public String arithmetic(int maxTerms) {
        List<String> terms = new ArrayList<>();
        for (Pieces row : pieces) {
            if (terms.size() == maxTerms) {
                terms.add("...");
                break;
            }
            terms.add((row.count() == 1 ? "" : Numbers.grouped(row.count()) + " x ") + Words.exactBytes(row.size()));
        }
        String length = Words.exactBytes(file.getLen());
        return count() <= 1 ? length : length + " = " + String.join(" + ", terms);
    }
}
