package org.splitlab.dbimport;

import java.util.List;
import org.apache.hadoop.io.Text;

/** Rows as CSV lines. Hadoop counts and locks for each record, so a record holds many rows. */
final class RowBatch {
    /** A batch closes once it has reached this size, which still fits the processor's cache. */
    static final int FULL = 64 * 1024;

    private final List<ColumnMapping> columns;
    private final Text lines = new Text();
    private int rows;

    RowBatch(List<ColumnMapping> columns) {
        this.columns = columns;
    }

    List<ColumnMapping> columns() {
        return columns;
    }

    /** Whole lines, in UTF-8. */
    Text lines() {
        return lines;
    }

    int rows() {
        return rows;
    }

    void add(byte[] moreLines, int moreRows) {
        lines.append(moreLines, 0, moreLines.length);
        rows += moreRows;
    }

    void clear() {
        lines.clear();
        rows = 0;
    }
}
