package org.splitlab.dbimport;

import org.jspecify.annotations.Nullable;

/**
 * What one run of an incremental import added.
 *
 * @param lastValue the highest value of the check column that has been imported; null if there is none yet
 */
public record IncrementResult(
        ImportResult imported, @Nullable String lastValue) {}
