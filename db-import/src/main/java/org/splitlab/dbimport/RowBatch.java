package org.splitlab.dbimport;

import java.sql.SQLException;
import java.util.List;

/** Rows as CSV lines. Hadoop counts and locks for each record, so a record holds many rows. */
final class RowBatch {
    /** A batch closes once it has reached this size, which still fits the processor's cache. */
    static final int FULL = 64 * 1024;

    private final List<ColumnMapping> columns;
    private final Utf8Builder lines = new Utf8Builder();
    private int rows;

    RowBatch(List<ColumnMapping> columns) {
        this.columns = columns;
    }

    List<ColumnMapping> columns() {
        return columns;
    }

    Utf8Builder lines() {
        return lines;
    }

    int rows() {
        return rows;
    }

    /** Starts anew, and takes rows until it is full. Returns false if they ran out first. */
    boolean refill(Rows source) throws SQLException {
        lines.setLength(0);
        for (rows = 0; lines.length() < FULL; rows++) {
            if (!source.appendNext(lines)) {
                return false;
            }
        }
        return true;
    }

    @FunctionalInterface
    interface Rows {
        /** Appends one line, or returns false if there are no more. */
        boolean appendNext(Utf8Builder lines) throws SQLException;
    }
}
