package org.splitlab.mapcounts;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.splitlab.formats.local.FileNames;

/**
 * The splits or chunks that a format's rule makes of one file. They are worked out apart from {@code getSplits}, since
 * a split doesn't record why it ends where it does.
 *
 * @param parts from the start of the file to its end
 */
public record FileParts(LocatedFileStatus file, List<EqualParts> parts, Step reason, boolean splittable) {

    /** Consecutive parts of one size. */
    public record EqualParts(long count, long size) {}

    /** A file that stays whole because of its codec or archive. */
    public static FileParts unsplittable(LocatedFileStatus file, String codec) {
        Step reason = Step.note("not splittable: " + codec + " can be read only from the start");
        return new FileParts(file, List.of(new EqualParts(1, file.getLen())), reason, false);
    }

    /** Joins neighbours of one size, and drops those whose count is 0. */
    public static FileParts of(LocatedFileStatus file, List<EqualParts> parts, Step reason) {
        List<EqualParts> joined = new ArrayList<>();
        for (EqualParts next : parts) {
            int last = joined.size() - 1;
            if (last >= 0 && joined.get(last).size == next.size) {
                joined.set(last, new EqualParts(joined.get(last).count + next.count, next.size));
            } else if (next.count > 0) {
                joined.add(next);
            }
        }
        return new FileParts(file, joined, reason, true);
    }

    public String path() {
        return FileNames.show(file.getPath());
    }

    public long count() {
        long count = 0;
        for (EqualParts equal : parts) {
            count += equal.count;
        }
        return count;
    }
}
