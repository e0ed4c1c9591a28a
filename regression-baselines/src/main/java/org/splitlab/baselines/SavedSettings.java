package org.splitlab.baselines;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.HdfsConfiguration;
import org.apache.hadoop.mapred.JobConf;
import org.splitlab.formats.files.FileSettings;
import org.splitlab.formats.jdbc.JdbcSettings;
import org.splitlab.formats.settings.Defaults;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.UnsetSettings;

/** The settings that a baseline keeps: those that can move a plan or an answer, and no other, which might be secret. */
final class SavedSettings {
    private static final String BLOCK_SIZE = "dfs.blocksize";
    private static final String OLD_BLOCK_SIZE = "dfs.block.size";
    private static final String REPLICATION = "dfs.replication";

    static final List<String> KEYS = Stream.concat(
                    Arrays.stream(Setting.values()).map(Setting::key),
                    Stream.of(
                            BLOCK_SIZE,
                            REPLICATION,
                            FileSettings.MAX_RECORD_BYTES,
                            JdbcSettings.ROW_SECURITY,
                            "fs.local.block.size",
                            "io.compression.codecs",
                            "mapreduce.input.linerecordreader.line.maxlength"))
            .toList();

    private SavedSettings() {}

    /**
     * Options that stand for a setting are moved out of the source, or they would beat a later {@code -D}. One that
     * doesn't fit the source stays, to be refused.
     */
    static NavigableMap<String, String> take(Configuration conf, SavedSource source) {
        NavigableMap<String, String> settings = given(conf, Defaults::isGiven);
        Map<String, String> options = source.options();
        if (options.containsKey("--files") || options.containsKey("--listing")) {
            move(options, "--block-size", settings, BLOCK_SIZE);
        }
        if (options.containsKey("--files")) {
            move(options, "--replication", settings, REPLICATION);
        }
        if (source.namesTable()) {
            move(options, "--split-mode", settings, Setting.SPLIT_MODE.key());
            if (options.containsKey("--num-mappers")) {
                move(options, "--num-mappers", settings, Setting.JOB_MAPS.key());
                settings.remove(Setting.TABLE_MAPS.key());
            }
        }
        // Our format follows Hadoop's key where its own is unset, so that one -D then reaches every format.
        settings.remove(Setting.WANTED_MAPS.key(), settings.get(Setting.JOB_MAPS.key()));
        return settings;
    }

    /** What was given with {@code -D} or {@code -conf}. */
    static NavigableMap<String, String> overrides(Configuration conf) {
        return given(conf, Defaults::isGivenForThisRun);
    }

    /** What site files give, which a check doesn't use. */
    static NavigableMap<String, String> fromSiteFiles(Configuration conf) {
        return given(conf, (unused, key) -> Defaults.isGiven(conf, key) && !Defaults.isGivenForThisRun(conf, key));
    }

    /** A copy in which these settings hold, and Hadoop's defaults for the other {@link #KEYS}, whatever site files say. */
    static Configuration apply(Map<String, String> settings, Configuration machine) {
        // When HDFS first loads, every configuration reads its files again, which undoes each unset.
        HdfsConfiguration.init();
        Configuration defaults = new Configuration(false);
        defaults.addResource("core-default.xml");
        defaults.addResource("mapred-default.xml");
        Configuration conf = new JobConf(machine);
        conf.unset(OLD_BLOCK_SIZE);
        for (String key : KEYS) {
            if (settings.containsKey(key)) {
                conf.set(key, settings.get(key), "the baseline");
            } else if (defaults.get(key) != null) {
                conf.set(key, defaults.get(key), "mapred-default.xml");
            } else {
                UnsetSettings.add(conf, key);
            }
        }
        return conf;
    }

    /** The keys of any other {@code -D}. */
    static List<String> notKept(Configuration conf) {
        List<String> keys = new ArrayList<>();
        for (Map.Entry<String, String> setting : conf) {
            String key = setting.getKey();
            String[] sources = conf.getPropertySources(key);
            if (!KEYS.contains(key)
                    && !key.equals(OLD_BLOCK_SIZE)
                    && !Configuration.isDeprecated(key)
                    && sources != null
                    && List.of(sources).contains("from command line")) {
                keys.add(key);
            }
        }
        return keys.stream().sorted().toList();
    }

    private static NavigableMap<String, String> given(Configuration conf, BiPredicate<Configuration, String> isGiven) {
        NavigableMap<String, String> settings = new TreeMap<>();
        KEYS.stream().filter(key -> isGiven.test(conf, key)).forEach(key -> settings.put(key, conf.get(key)));
        // Hadoop learns the old name only once HDFS's classes are loaded.
        if (isGiven.test(conf, OLD_BLOCK_SIZE)) {
            settings.put(BLOCK_SIZE, conf.get(OLD_BLOCK_SIZE));
        }
        return settings;
    }

    private static void move(Map<String, String> options, String option, Map<String, String> settings, String key) {
        String value = options.remove(option);
        if (value != null) {
            settings.put(key, value);
        }
    }
}
