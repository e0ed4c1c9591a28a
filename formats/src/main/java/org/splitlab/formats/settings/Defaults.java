package org.splitlab.formats.settings;

import org.apache.hadoop.conf.Configuration;

/** Our own defaults for Hadoop's settings: they beat Hadoop's, and yield to site files and to {@code -D}. */
public final class Defaults {
    private Defaults() {}

    /** Short for {@link SettingSource#isGiven}. */
    public static boolean isGiven(Configuration conf, String key) {
        return SettingSource.of(conf, key).isGiven();
    }

    /** Short for {@link SettingSource#isGivenForThisRun}. */
    public static boolean isGivenForThisRun(Configuration conf, String key) {
        return SettingSource.of(conf, key).isGivenForThisRun();
    }

    /** Sets the value unless {@linkplain #isGiven one was given}. */
    public static void apply(Configuration conf, String key, Object value) {
        if (!isGiven(conf, key)) {
            conf.set(key, value.toString());
        }
    }
}
