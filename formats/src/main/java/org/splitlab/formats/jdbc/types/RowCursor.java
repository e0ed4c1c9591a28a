package org.splitlab.formats.jdbc.types;

import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** The rows of a bulk read, one at a time. */
@FunctionalInterface
public interface RowCursor<T> {
    /** Null after the last row. */
    @Nullable
    T next() throws SQLException;
}
