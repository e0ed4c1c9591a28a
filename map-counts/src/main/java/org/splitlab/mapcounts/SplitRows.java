package org.splitlab.mapcounts;

/** The row groups or stripes that the reader of one split takes, and the rows in them. */
public record SplitRows(FileKind kind, int rowGroups, long rows) {
    SplitRows plus(SplitRows other) {
        return new SplitRows(kind, rowGroups + other.rowGroups, rows + other.rows);
    }
}
