package org.splitlab.formats.jdbc.types;

import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** Reads one column of a result's current row. {@link ValueReaders} has the usual ones. */
@FunctionalInterface
public interface ValueReader {
    /** An instance of the class that the column's {@link ValueType} names; null for NULL. */
    @Nullable
    Object read(ResultSet row, int index) throws SQLException;
}
