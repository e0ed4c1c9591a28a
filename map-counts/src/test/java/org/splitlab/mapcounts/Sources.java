package org.splitlab.mapcounts;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.splitlab.jobs.UserPaths;
import org.splitlab.mapcounts.formats.Formats;
import org.splitlab.mapcounts.sources.ClusterSpec;
import org.splitlab.mapcounts.sources.RealPaths;
import org.splitlab.mapcounts.sources.Scenario;
import org.splitlab.mapcounts.sources.SimulatedFiles;

/** Sources and settings in a few words. */
public final class Sources {
    public static final String MAPS = Setting.JOB_MAPS.key();
    public static final String MIN = Setting.MIN_SIZE.key();
    public static final String MAX = Setting.MAX_SIZE.key();
    public static final String PER_NODE = Setting.MIN_PER_NODE.key();
    public static final String PER_RACK = Setting.MIN_PER_RACK.key();
    public static final String RECURSIVE = Setting.RECURSIVE.key();

    /** Copied, since reading Hadoop's XML again would take most of a property test's time. */
    private static final Configuration DEFAULTS = new JobConf();

    private Sources() {}

    public static Source simulated(String groups) {
        return simulated(groups, ClusterSpec.DEFAULT);
    }

    public static Source simulated(String groups, ClusterSpec cluster) {
        return new SimulatedFiles(groups, cluster).open(conf());
    }

    public static Source real(Object... paths) throws IOException {
        return new RealPaths(Arrays.stream(paths)
                        .map(path -> UserPaths.parse(path.toString()))
                        .toList())
                .open(conf());
    }

    public static Source scenario(Object file) throws IOException {
        return new Scenario(Path.of(file.toString())).open(conf());
    }

    /** The formats that are planned when none is named. */
    public static List<Format> usual(Source source) {
        return Formats.choose(source, List.of(), conf());
    }

    /** Hadoop's defaults, with keys and values as {@code -D} would give them. */
    public static Configuration conf(Object... keysAndValues) {
        DEFAULTS.size(); // Loads them, if they aren't yet.
        Configuration conf = new JobConf(DEFAULTS);
        for (int i = 0; i < keysAndValues.length; i += 2) {
            conf.set(keysAndValues[i].toString(), keysAndValues[i + 1].toString(), "from command line");
        }
        return conf;
    }

    public static List<Long> sizes(Plan plan) {
        return plan.splits().stream().map(Split::size).toList();
    }
}
