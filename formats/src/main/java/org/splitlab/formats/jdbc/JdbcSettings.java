package org.splitlab.formats.jdbc;

import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.apache.hadoop.mapreduce.lib.db.DBInputFormat;

/** The settings of {@link BalancedDBInputFormat} that Hadoop's {@link DBConfiguration} lacks. */
public final class JdbcSettings {
    /** The number of maps. It overrides {@code mapreduce.job.maps}, which local mode resets to 1 at submission. */
    public static final String MAPS = "splitlab.jdbc.maps";

    /** A {@link SplitMode}, in either letter case. */
    public static final String SPLIT_MODE = "splitlab.jdbc.split.mode";

    /** The rows that a map fetches at a time. The default depends on the database. */
    public static final String FETCH_SIZE = "splitlab.jdbc.fetch.size";

    /** Whether to read only the rows that PostgreSQL's row-level security shows. By default such a table is refused. */
    public static final String ROW_SECURITY = "splitlab.jdbc.row.security";

    /** The seconds that a query waits for another session's lock; 120 by default. */
    public static final String LOCK_TIMEOUT = "splitlab.jdbc.lock.timeout";

    /** The number of maps where no setting gives one. */
    public static final int DEFAULT_MAPS = 4;

    /** The most maps that a job may ask for. */
    public static final int MAX_MAPS = 10_000;

    /** How rows are divided among the maps. */
    public enum SplitMode {
        /** Key ranges of nearly equal row counts. */
        BALANCED,
        /** As {@link DBInputFormat}: count ÷ maps rows each, and the rest in the last. It needs a unique key. */
        OFFSET
    }

    private JdbcSettings() {}
}
