package org.splitlab.dbimport.validation;

import org.jspecify.annotations.Nullable;

/** Takes the rows of a file, field by field. */
public interface Fields {
    /** The next field's text; null for NULL. */
    void add(@Nullable String text);

    void endRow();
}
