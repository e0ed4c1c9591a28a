package org.splitlab.formats.jdbc;

import java.sql.SQLDataException;
import java.time.Duration;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.splitlab.formats.InputException;
import org.splitlab.formats.settings.JobSettings;

/** The settings of {@link BalancedDBInputFormat} that Hadoop's {@link DBConfiguration} lacks. */
public final class JdbcSettings {
    /** The number of maps. It beats {@code mapreduce.job.maps}, which local mode resets to 1 at submission. */
    public static final String MAPS = "splitlab.jdbc.maps";

    /** A {@link SplitMode}, in either letter case. */
    public static final String SPLIT_MODE = "splitlab.jdbc.split.mode";

    /** The rows that a map asks for at a time. The default depends on the database. */
    public static final String FETCH_SIZE = "splitlab.jdbc.fetch.size";

    /** Whether to read only the rows that PostgreSQL's row-level security shows. By default such a table is refused. */
    public static final String ROW_SECURITY = "splitlab.jdbc.row.security";

    /** The seconds that a query waits for another session's lock. */
    public static final String LOCK_TIMEOUT = "splitlab.jdbc.lock.timeout";

    public static final int DEFAULT_MAPS = 4;
    public static final int MAX_MAPS = 10_000;

    private static final int DEFAULT_LOCK_SECONDS = 120;

    private JdbcSettings() {}

    /** The number of maps that was asked for. */
    public static int maps(Configuration conf) throws InputException {
        boolean reset = JobSettings.isLocalMode(conf) && conf.getInt(MRJobConfig.NUM_MAPS, 1) == 1;
        int maps =
                conf.getInt(MAPS, givesJobMaps(conf) && !reset ? conf.getInt(MRJobConfig.NUM_MAPS, 0) : DEFAULT_MAPS);
        if (maps < 1 || maps > MAX_MAPS) {
            throw new InputException("The number of maps must be from 1 to " + MAX_MAPS + ", not " + maps + ".");
        }
        return maps;
    }

    public static OptionalInt fetchSize(Configuration conf) {
        return conf.get(FETCH_SIZE) == null ? OptionalInt.empty() : OptionalInt.of(conf.getInt(FETCH_SIZE, 0));
    }

    /** At least a second, since some databases take zero for no limit and others for no wait. */
    public static Duration lockTimeout(Configuration conf) throws SQLDataException {
        try {
            return Duration.ofSeconds(
                    Math.max(1, conf.getTimeDuration(LOCK_TIMEOUT, DEFAULT_LOCK_SECONDS, TimeUnit.SECONDS)));
        } catch (NumberFormatException e) {
            throw new SQLDataException(
                    LOCK_TIMEOUT + " must be a whole number of seconds, not " + conf.get(LOCK_TIMEOUT) + ".", e);
        }
    }

    static void keepJobMaps(Configuration conf) {
        if (givesJobMaps(conf)) {
            conf.setIfUnset(MAPS, conf.get(MRJobConfig.NUM_MAPS));
        }
    }

    static SplitMode splitMode(Configuration conf) throws InputException {
        String mode = conf.getTrimmed(SPLIT_MODE, SplitMode.BALANCED.name());
        try {
            return SplitMode.valueOf(mode.toUpperCase(Locale.ROOT));
        } catch (IllegalArgumentException e) {
            throw new InputException(SPLIT_MODE + " must be balanced or offset, not " + mode + ".", e);
        }
    }

    private static boolean givesJobMaps(Configuration conf) {
        return JobSettings.lastSource(conf, MRJobConfig.NUM_MAPS)
                .filter(source -> !source.equals("mapred-default.xml"))
                .isPresent();
    }
}
