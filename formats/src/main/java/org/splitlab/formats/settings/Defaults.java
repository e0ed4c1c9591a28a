package org.splitlab.formats.settings;

import org.apache.hadoop.conf.Configuration;

/** Our own defaults for Hadoop's settings: they beat Hadoop's, and yield to site files and to {@code -D}. */
public final class Defaults {
    private Defaults() {}

    /** Whether a site file, {@code -D} or the calling program gave the setting a value. */
    public static boolean isGiven(Configuration conf, String key) {
        return isSetOutside(conf, key, "-default.xml");
    }

    /** Whether it was given other than by a site file, which speaks for a whole cluster and knows nothing of this input. */
    public static boolean isGivenForThisRun(Configuration conf, String key) {
        return isGiven(conf, key) && isSetOutside(conf, key, "-site.xml");
    }

    private static boolean isSetOutside(Configuration conf, String key, String fileSuffix) {
        return JobSettings.lastSource(conf, key)
                .filter(source -> !source.endsWith(fileSuffix))
                .isPresent();
    }

    /** Sets the value unless {@linkplain #isGiven one was given}. */
    public static void apply(Configuration conf, String key, Object value) {
        if (!isGiven(conf, key)) {
            conf.set(key, value.toString());
        }
    }
}
