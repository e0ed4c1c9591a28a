package org.splitlab.mapcounts;

import java.util.List;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.splitlab.mapcounts.footers.RowGroup;

/**
 * The row groups or stripes that the reader of one split takes, and the rows in them.
 *
 * @param taken empty in the sum of a whole plan
 */
public record SplitRows(FileKind kind, int rowGroups, long rows, List<Taken> taken) {
    public record Taken(LocatedFileStatus file, RowGroup group) {}

    public static SplitRows of(FileKind kind, List<Taken> taken) {
        long rows = taken.stream().mapToLong(each -> each.group.rows()).sum();
        return new SplitRows(kind, taken.size(), rows, taken);
    }

    SplitRows plus(SplitRows other) {
        return new SplitRows(kind, rowGroups + other.rowGroups, rows + other.rows, List.of());
    }
}
