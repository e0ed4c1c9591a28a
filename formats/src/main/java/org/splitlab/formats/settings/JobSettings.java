package org.splitlab.formats.settings;

import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.splitlab.formats.InputException;

/** Ways to read and set a job's configuration that Hadoop lacks. */
public final class JobSettings {
    private JobSettings() {}

    /** Whether tasks run as threads of this JVM, and not on a cluster. */
    public static boolean isLocalMode(Configuration conf) {
        return MRConfig.LOCAL_FRAMEWORK_NAME.equals(conf.get(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME));
    }

    /**
     * Local mode resets {@code mapreduce.job.maps} to 1 at submission, so this copies it to a format's own key first.
     *
     * @param key left as it is if it has a value
     * @param honored which sources of {@code mapreduce.job.maps} the format follows
     */
    public static void copyJobMaps(Configuration conf, String key, Predicate<SettingSource> honored) {
        if (conf.get(key) == null && honored.test(SettingSource.of(conf, MRJobConfig.NUM_MAPS))) {
            conf.set(key, conf.get(MRJobConfig.NUM_MAPS, "1"), MRJobConfig.NUM_MAPS);
        }
    }

    /** A whole number, with or without a suffix such as {@code m}; zero if the key isn't set. */
    public static long wholeNumber(Configuration conf, String key) throws InputException {
        try {
            long value = conf.getLongBytes(key, 0);
            if (value < 0) {
                throw new InputException(key + " is " + value + ", but can't be negative.");
            }
            return value;
        } catch (IllegalArgumentException | StringIndexOutOfBoundsException e) {
            throw new InputException(key + " is '" + conf.get(key) + "', but must be a whole number.", e);
        }
    }
}
