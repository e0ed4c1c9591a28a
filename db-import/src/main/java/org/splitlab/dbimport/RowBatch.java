package org.splitlab.dbimport;

import java.sql.SQLException;
import java.util.List;
import org.splitlab.formats.jdbc.splitting.RowDigest;
import org.splitlab.formats.jdbc.types.ColumnMapping;

/** Rows as CSV lines. Hadoop counts and locks for each record, so a record holds many rows. */
final class RowBatch {
    /** A batch closes once it has reached this size, which still fits the processor's cache. */
    static final int FULL = 64 * 1024;

    private final List<ColumnMapping> columns;
    private final Utf8Builder lines = new Utf8Builder();
    private final boolean digested;
    private int rows;
    private RowDigest digest = RowDigest.EMPTY;

    RowBatch(List<ColumnMapping> columns, boolean digested) {
        this.digested = digested;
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

    /** Of the batch's lines, if it was made to digest them. */
    RowDigest digest() {
        return digest;
    }

    /** Starts anew, and takes rows until it is full. Returns false if they ran out first. */
    boolean refill(Rows source) throws SQLException {
        lines.setLength(0);
        digest = RowDigest.EMPTY;
        for (rows = 0; lines.length() < FULL; rows++) {
            int start = lines.length();
            if (!source.appendNext()) {
                return false;
            }
            if (digested) {
                digest = digest.plus(RowDigest.of(lines.array(), start, lines.length() - start));
            }
        }
        return true;
    }

    @FunctionalInterface
    interface Rows {
        /** Appends one line to the batch's, or returns false if there are no more. */
        boolean appendNext() throws SQLException;
    }
}
