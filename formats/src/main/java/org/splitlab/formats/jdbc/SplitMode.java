package org.splitlab.formats.jdbc;

import org.apache.hadoop.mapreduce.lib.db.DBInputFormat;

/** How rows are divided among the maps. Set it with {@link JdbcSettings#SPLIT_MODE}. */
public enum SplitMode {
    /** Key ranges of nearly equal row counts. */
    BALANCED,
    /** As {@link DBInputFormat}: count ÷ maps rows each, and the rest in the last. It needs a unique key. */
    OFFSET
}
