package org.splitlab.mapcounts;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.CombineFileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.NLineInputFormat;
import org.splitlab.formats.files.FileSettings;
import org.splitlab.formats.jdbc.JdbcSettings;
import org.splitlab.messages.ByteSize;
import org.splitlab.messages.UsageException;

/** The settings that move the count of one format or another. */
public enum Setting {
    JOB_MAPS(MRJobConfig.NUM_MAPS, "1"),
    MIN_SIZE(FileInputFormat.SPLIT_MINSIZE, "1"),
    MAX_SIZE(FileInputFormat.SPLIT_MAXSIZE, "no limit"),
    MIN_PER_NODE(CombineFileInputFormat.SPLIT_MINSIZE_PERNODE, "0"),
    MIN_PER_RACK(CombineFileInputFormat.SPLIT_MINSIZE_PERRACK, "0"),
    LINES_PER_MAP(NLineInputFormat.LINES_PER_MAP, "1"),
    WANTED_MAPS(FileSettings.MAPS, "automatic"),
    SLOTS(FileSettings.SLOTS, "automatic"),
    EXACT_OFFSETS(FileSettings.EXACT_OFFSETS, "true"),
    ENCODING(FileSettings.ENCODING, "UTF-8"),
    RECORD_DELIMITER("textinputformat.record.delimiter", "line ends"),
    TABLE_MAPS(JdbcSettings.MAPS, Integer.toString(JdbcSettings.DEFAULT_MAPS)),
    SPLIT_MODE(JdbcSettings.SPLIT_MODE, "balanced"),
    RECURSIVE(FileInputFormat.INPUT_DIR_RECURSIVE, "false"),
    IGNORE_SUBDIRECTORIES(FileInputFormat.INPUT_DIR_NONRECURSIVE_IGNORE_SUBDIRS, "false");

    private final String key;
    private final String whenUnset;

    Setting(String key, String whenUnset) {
        this.key = key;
        this.whenUnset = whenUnset;
    }

    public String key() {
        return key;
    }

    /** Its value for reading, or what the formats do without one. */
    public String shown(Configuration conf) {
        return conf.getTrimmed(key, whenUnset);
    }

    /** Refuses a value that the format would stumble over with a bare {@code NumberFormatException}. */
    public void check(Configuration conf) throws PlanningException {
        if (this == RECURSIVE || this == IGNORE_SUBDIRECTORIES) {
            return;
        }
        long value;
        try {
            value = conf.getLong(key, 0);
        } catch (NumberFormatException e) {
            String given = shown(conf);
            throw new PlanningException(
                    key + " is '" + given + "', but Hadoop takes only a whole number there." + inBytes(given), e);
        }
        if (value < 0) {
            throw new PlanningException(key + " is " + value + ". Give it a value of 0 or more.");
        }
        if (this == JOB_MAPS) {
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
