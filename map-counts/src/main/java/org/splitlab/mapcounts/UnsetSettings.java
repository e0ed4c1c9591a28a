package org.splitlab.mapcounts;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.formats.settings.SettingSource;

/**
 * Settings that must have no value in a job's tasks either. job.xml can't say that a key is unset, so a task would take
 * it from the site files again.
 */
public final class UnsetSettings {
    private static final String KEYS = "splitlab.compare.unset";

    private UnsetSettings() {}

    /** Unsets the key, here and in each task that calls {@link #applyInTask}. */
    public static void add(Configuration conf, String key) {
        // Unsetting alone would leave its origin behind, so that it still counted as given.
        SettingSource.setAsDefault(conf, key, "");
        conf.unset(key);
        List<String> keys = new ArrayList<>(conf.getStringCollection(KEYS));
        keys.add(key);
        conf.setStrings(KEYS, keys.toArray(String[]::new));
    }

    public static void applyInTask(Configuration conf) {
        conf.getStringCollection(KEYS).forEach(conf::unset);
    }
}
