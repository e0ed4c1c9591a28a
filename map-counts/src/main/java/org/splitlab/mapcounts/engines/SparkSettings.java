package org.splitlab.mapcounts.engines;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.Setting;

/**
 * The settings by which Spark sizes the partitions of a file scan.
 *
 * @param parallelismFrom the setting that gave {@code minPartitionNum}
 */
record SparkSettings(
        long maxPartitionBytes,
        long openCostInBytes,
        int minPartitionNum,
        Setting parallelismFrom,
        OptionalInt maxPartitionNum) {
    static final Setting MAX_PARTITION_BYTES = new Setting("spark.sql.files.maxPartitionBytes", "128MB", false);
    static final Setting OPEN_COST = new Setting("spark.sql.files.openCostInBytes", "4MB", false);
    static final Setting MIN_PARTITION_NUM = new Setting("spark.sql.files.minPartitionNum", "unset", false);
    static final Setting MAX_PARTITION_NUM = new Setting("spark.sql.files.maxPartitionNum", "no limit", false);
    static final Setting LEAF_PARALLELISM = new Setting("spark.sql.leafNodeDefaultParallelism", "unset", false);
    static final Setting DEFAULT_PARALLELISM = new Setting("spark.default.parallelism", "unset", false);

    /** Far past any input, and low enough that the open costs of all the files that can be planned fit in a long. */
    static final long MAX_BYTES = 1L << 60;

    private static final long MAX_OPEN_COST = 1L << 40;

    /** Spark takes no fraction, and no space before the unit. */
    private static final Pattern SIZE = Pattern.compile("(\\d+)(?:b|([kmgtp])i?b?)?");

    static SparkSettings read(Configuration conf) throws PlanningException {
        SettingReader settings = new SettingReader(conf);
        long maxPartitionBytes = bytes(settings, MAX_PARTITION_BYTES);
        if (maxPartitionBytes == 0) {
            throw settings.refusal(MAX_PARTITION_BYTES, "a size of 1 byte or more");
        }
        long openCost = bytes(settings, OPEN_COST);
        if (openCost > MAX_OPEN_COST) {
            throw settings.refusal(OPEN_COST, "a size of at most 1t");
        }
        Setting from = Setting.SLOTS;
        // Each overrides those before it, and a bad value is refused even where it is overridden.
        for (Setting stronger : List.of(DEFAULT_PARALLELISM, LEAF_PARALLELISM, MIN_PARTITION_NUM)) {
            from = settings.count(stronger, 1).isPresent() ? stronger : from;
        }
        int minPartitionNum = settings.count(from, 1).orElseThrow();
        return new SparkSettings(
                maxPartitionBytes, openCost, minPartitionNum, from, settings.count(MAX_PARTITION_NUM, 1));
    }

    private static long bytes(SettingReader settings, Setting setting) throws PlanningException {
        Matcher size = SIZE.matcher(settings.text(setting).toLowerCase(Locale.ROOT));
        if (!size.matches()) {
            throw settings.refusal(setting, "a whole number of bytes, or of k, m, g, t or p, such as 128m or 128MB");
        }
        int power = size.group(2) == null ? 0 : "kmgtp".indexOf(size.group(2)) + 1;
        BigInteger bytes = new BigInteger(size.group(1)).shiftLeft(10 * power);
        if (bytes.bitLength() >= Long.SIZE) {
            throw settings.refusal(setting, "a size below 8192p");
        }
        return bytes.longValue();
    }
}
