package org.splitlab.formats.jdbc.types;

import java.sql.ResultSet;
import java.sql.SQLException;

/** Reads one column of a result's current row. {@link ValueReaders} has the usual ones. */
@FunctionalInterface
public interface ValueReader {
    /** Hands the value to the sink. For NULL it hands over nothing, and returns false. */
    boolean read(ResultSet row, int index, ValueSink sink) throws SQLException;
}
