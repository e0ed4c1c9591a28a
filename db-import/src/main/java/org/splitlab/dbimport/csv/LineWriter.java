package org.splitlab.dbimport.csv;

import org.jspecify.annotations.Nullable;

/** Appends each row to a {@link Utf8Builder}, with its line break. */
interface LineWriter {
    void writeRow(@Nullable Object[] values);
}
