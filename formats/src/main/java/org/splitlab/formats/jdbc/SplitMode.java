package org.splitlab.formats.jdbc;

import org.apache.hadoop.mapreduce.lib.db.DBInputFormat;

/** How rows are dealt to maps. */
public enum SplitMode {
    /** Key ranges of nearly equal row counts. */
    BALANCED,
    /** The division of {@link DBInputFormat}: count ÷ maps rows each, and the rest in the last. It needs a unique key. */
    OFFSET
}
