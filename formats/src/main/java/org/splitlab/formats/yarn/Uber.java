package org.splitlab.formats.yarn;

import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.splitlab.formats.InputException;
import org.splitlab.formats.files.FileSettings;
import org.splitlab.formats.files.packing.Slots;
import org.splitlab.formats.settings.JobSettings;
import org.splitlab.formats.settings.SettingSource;

/** Which jobs are quicker as uber jobs, whose tasks run one after another in the application master and need no container. */
public final class Uber {
    /** 2 GiB, or 8,000 small files. One map does that in about the time that containers for maps and a reducer take to start. */
    public static final long MAX_WORK = 2L << 30;

    /** Hadoop's own defaults, which it has no constants for. */
    private static final int MAX_MAPS = 9;

    private static final long BLOCK_SIZE = 128L << 20;

    /** The application master's JVM would not have these. */
    private static final List<String> OF_A_TASKS_JVM = List.of(
            MRJobConfig.MAP_JAVA_OPTS,
            MRJobConfig.REDUCE_JAVA_OPTS,
            "mapred.child.java.opts",
            MRJobConfig.MAP_ENV,
            MRJobConfig.REDUCE_ENV,
            "mapred.child.env");

    private Uber() {}

    /** Turns {@link FileSettings#UBER} on, unless the user has said how many maps are to run at once. */
    public static void allowByDefault(Configuration conf) throws InputException {
        if (!JobSettings.isLocalMode(conf) && Slots.given(conf).isEmpty()) {
            conf.setIfUnset(FileSettings.UBER, "true");
        }
    }

    /** Whether {@code combine-balanced} gives such an input one map, for an uber job. */
    public static boolean suitsInput(Configuration conf, long bytes, long work) throws InputException {
        return conf.getBoolean(FileSettings.UBER, false)
                && JobSettings.wholeNumber(conf, FileSettings.MAPS) == 0
                && JobSettings.wholeNumber(conf, FileInputFormat.SPLIT_MAXSIZE) == 0
                && work <= MAX_WORK
                && bytes
                        <= conf.getLong(
                                MRJobConfig.JOB_UBERTASK_MAXBYTES, conf.getLongBytes("dfs.blocksize", BLOCK_SIZE))
                && isPossible(conf, 1, conf.getInt(MRJobConfig.NUM_REDUCES, 1));
    }

    /** Whether the job is on YARN, nobody has turned uber jobs off, and its tasks are within their limits. */
    public static boolean isPossible(Configuration conf, int maps, int reduces) {
        String enable = MRJobConfig.JOB_UBERTASK_ENABLE;
        int memory = conf.getInt(MRJobConfig.MR_AM_VMEM_MB, MRJobConfig.DEFAULT_MR_AM_VMEM_MB);
        int cores = conf.getInt(MRJobConfig.MR_AM_CPU_VCORES, MRJobConfig.DEFAULT_MR_AM_CPU_VCORES);
        return MRConfig.YARN_FRAMEWORK_NAME.equals(conf.get(MRConfig.FRAMEWORK_NAME))
                && (conf.getBoolean(enable, false)
                        || !SettingSource.of(conf, enable).isGiven())
                && OF_A_TASKS_JVM.stream()
                        .noneMatch(key -> SettingSource.of(conf, key).isGivenForThisRun())
                && maps <= conf.getInt(MRJobConfig.JOB_UBERTASK_MAXMAPS, MAX_MAPS)
                && reduces <= conf.getInt(MRJobConfig.JOB_UBERTASK_MAXREDUCES, 1)
                && conf.getInt(MRJobConfig.MAP_MEMORY_MB, 0) <= memory
                && conf.getInt(MRJobConfig.MAP_CPU_VCORES, 1) <= cores
                && (reduces == 0
                        || (conf.getInt(MRJobConfig.REDUCE_MEMORY_MB, 0) <= memory
                                && conf.getInt(MRJobConfig.REDUCE_CPU_VCORES, 1) <= cores));
    }
}
