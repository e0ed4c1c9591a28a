package org.splitlab.formats.jdbc.types;

import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** A result as CSV lines that the database itself has written. */
@FunctionalInterface
public interface CsvLines {
    /** The next row in UTF-8, with its line break; null after the last. */
    byte @Nullable [] next() throws SQLException;
}
