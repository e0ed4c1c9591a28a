package org.splitlab.mapcounts.engines;

import org.apache.hadoop.conf.Configuration;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.Setting;

/**
 * The settings by which Tez groups splits.
 *
 * @param splitCount 0 or less if it is not set
 */
record TezSettings(
        int slots,
        float waves,
        int splitCount,
        long minSize,
        long maxSize,
        boolean byLength,
        boolean byCount,
        float rackReduction,
        boolean nodeLocalOnly,
        boolean repeatable) {
    static final Setting WAVES = new Setting("tez.grouping.split-waves", "1.7", false);
    static final Setting SPLIT_COUNT = new Setting("tez.grouping.split-count", "unset", false);
    static final Setting MIN_SIZE = new Setting("tez.grouping.min-size", Long.toString(50L << 20), true);
    static final Setting MAX_SIZE = new Setting("tez.grouping.max-size", Long.toString(1L << 30), true);
    static final Setting BY_LENGTH = new Setting("tez.grouping.by-length", "true", false);
    static final Setting BY_COUNT = new Setting("tez.grouping.by-count", "false", false);
    static final Setting RACK_REDUCTION = new Setting("tez.grouping.rack-split-reduction", "0.75", false);
    static final Setting NODE_LOCAL_ONLY = new Setting("tez.grouping.node.local.only", "false", false);
    static final Setting REPEATABLE = new Setting("tez.grouping.repeatable", "true", false);

    static TezSettings read(Configuration conf) throws PlanningException {
        SettingReader settings = new SettingReader(conf);
        return new TezSettings(
                settings.count(Setting.SLOTS, 1).orElseThrow(),
                settings.factor(WAVES),
                settings.count(SPLIT_COUNT, -1).orElse(0),
                bytes(MIN_SIZE, conf),
                bytes(MAX_SIZE, conf),
                settings.isOn(BY_LENGTH),
                settings.isOn(BY_COUNT),
                settings.factor(RACK_REDUCTION),
                settings.isOn(NODE_LOCAL_ONLY),
                settings.isOn(REPEATABLE));
    }

    private static long bytes(Setting setting, Configuration conf) throws PlanningException {
        setting.check(conf);
        return conf.getLong(setting.key(), Long.parseLong(setting.whenUnset()));
    }
}
