package org.splitlab.formats.jdbc;

import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;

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

    public static final int DEFAULT_MAPS = 4;
    public static final int MAX_MAPS = 10_000;

    private JdbcSettings() {}
}
