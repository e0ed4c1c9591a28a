package org.splitlab.dbimport.incremental;

import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Which rows count as new.
 *
 * @param lastValue where the first run begins; null for all rows. Later runs have the position instead
 */
public record IncrementSpec(
        Mode mode, String checkColumn, @Nullable String lastValue) {
    public static final String MODE = "splitlab.import.incremental";
    public static final String CHECK_COLUMN = "splitlab.import.check.column";
    public static final String LAST_VALUE = "splitlab.import.last.value";

    /** The seconds that a run waits for transactions that are open when it starts; 10 by default. */
    public static final String WAIT = "splitlab.import.incremental.wait";

    /** The most rows of one key range, whose hashes a map holds in memory; a million by default. */
    public static final String RANGE_ROWS = "splitlab.import.incremental.range.rows";

    /** Whether a database at another place is the same as in the last run; false by default. */
    public static final String MOVED = "splitlab.import.incremental.moved";

    /** Sqoop's two modes. */
    public enum Mode {
        /** Each row once. */
        APPEND,
        /** Each version of a row once. */
        LASTMODIFIED
    }

    public void storeIn(Configuration conf) {
        conf.setEnum(MODE, mode);
        conf.set(CHECK_COLUMN, checkColumn);
        if (lastValue != null) {
            conf.set(LAST_VALUE, lastValue);
        }
    }

    static IncrementSpec from(Configuration conf) {
        return new IncrementSpec(conf.getEnum(MODE, Mode.APPEND), conf.getRaw(CHECK_COLUMN), conf.getRaw(LAST_VALUE));
    }
}
