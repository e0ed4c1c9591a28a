package org.splitlab.mapcounts;

import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.CombineFileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.NLineInputFormat;
import org.splitlab.formats.files.FileSettings;
import org.splitlab.formats.jdbc.JdbcSettings;
import org.splitlab.messages.ByteSize;
import org.splitlab.messages.UsageException;

/**
 * A setting that can change a format's number of maps.
 *
 * @param whenUnset what the format does without a value, in a word or two
 * @param numeric whether Hadoop takes only a whole number there
 */
public record Setting(String key, String whenUnset, boolean numeric) {
    public static final Setting JOB_MAPS = new Setting(MRJobConfig.NUM_MAPS, "1", true);
    public static final Setting MIN_SIZE = new Setting(FileInputFormat.SPLIT_MINSIZE, "1", true);
    public static final Setting MAX_SIZE = new Setting(FileInputFormat.SPLIT_MAXSIZE, "no limit", true);
    public static final Setting MIN_PER_NODE = new Setting(CombineFileInputFormat.SPLIT_MINSIZE_PERNODE, "0", true);
    public static final Setting MIN_PER_RACK = new Setting(CombineFileInputFormat.SPLIT_MINSIZE_PERRACK, "0", true);
    public static final Setting LINES_PER_MAP = new Setting(NLineInputFormat.LINES_PER_MAP, "1", true);
    public static final Setting WANTED_MAPS = new Setting(FileSettings.MAPS, "automatic", false);
    public static final Setting SLOTS = new Setting(FileSettings.SLOTS, "automatic", false);
    public static final Setting EXACT_OFFSETS = new Setting(FileSettings.EXACT_OFFSETS, "true", false);
    public static final Setting ENCODING = new Setting(FileSettings.ENCODING, "UTF-8", false);
    public static final Setting RECORD_DELIMITER = new Setting("textinputformat.record.delimiter", "line ends", false);
    public static final Setting TABLE_MAPS = new Setting(JdbcSettings.MAPS, "" + JdbcSettings.DEFAULT_MAPS, false);
    public static final Setting SPLIT_MODE = new Setting(JdbcSettings.SPLIT_MODE, "balanced", false);
    public static final Setting RECURSIVE = new Setting(FileInputFormat.INPUT_DIR_RECURSIVE, "false", false);
    public static final Setting IGNORE_SUBDIRECTORIES =
            new Setting(FileInputFormat.INPUT_DIR_NONRECURSIVE_IGNORE_SUBDIRS, "false", false);

    static final List<Setting> BUILT_IN = List.of(
            JOB_MAPS,
            MIN_SIZE,
            MAX_SIZE,
            MIN_PER_NODE,
            MIN_PER_RACK,
            LINES_PER_MAP,
            WANTED_MAPS,
            SLOTS,
            EXACT_OFFSETS,
            ENCODING,
            RECORD_DELIMITER,
            TABLE_MAPS,
            SPLIT_MODE,
            RECURSIVE,
            IGNORE_SUBDIRECTORIES);

    /** The setting of a built-in format that has this key. */
    public static Optional<Setting> builtIn(String key) {
        return BUILT_IN.stream().filter(setting -> setting.key.equals(key)).findAny();
    }

    public SearchRange.Assignment at(long value) {
        return new SearchRange.Assignment(this, value);
    }

    /** Its value, or else {@link #whenUnset}. */
    public String shown(Configuration conf) {
        return conf.getTrimmed(key, whenUnset);
    }

    /** Refuses a value that the format would stumble over with a bare {@code NumberFormatException}. */
    public void check(Configuration conf) throws PlanningException {
        long value;
        try {
            value = numeric ? conf.getLong(key, 0) : 0;
        } catch (NumberFormatException e) {
            String given = shown(conf);
            throw new PlanningException(
                    key + " is '" + given + "', but Hadoop takes only a whole number there." + inBytes(given), e);
        }
        if (value < 0) {
            throw new PlanningException(key + " is " + value + ". Give it a value of 0 or more.");
        }
        if (key.equals(JOB_MAPS.key)) {
            Limits.checkSplits(value, "Lower " + key + ".");
        }
    }

    private static String inBytes(String size) {
        try {
            return " Write " + ByteSize.parse(size) + ".";
        } catch (UsageException noSize) {
            return "";
        }
    }
}
