package org.splitlab.baselines;

import static org.splitlab.mapcounts.sources.ClusterSpec.BLOCK_SIZE;
import static org.splitlab.mapcounts.sources.ClusterSpec.OLD_BLOCK_SIZE;
import static org.splitlab.mapcounts.sources.ClusterSpec.REPLICATION;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.HdfsConfiguration;
import org.apache.hadoop.mapred.JobConf;
import org.splitlab.formats.files.FileSettings;
import org.splitlab.formats.jdbc.JdbcSettings;
import org.splitlab.formats.settings.SettingSource;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.UnsetSettings;
import org.splitlab.mapcounts.formats.Formats;

/** The settings that a baseline saves: those that can change a plan or a job's output. Any other might be secret. */
final class SavedSettings {
    private static final List<String> BESIDES_THE_FORMATS = List.of(
            BLOCK_SIZE,
            REPLICATION,
            FileSettings.MAX_RECORD_BYTES,
            JdbcSettings.ROW_SECURITY,
            "fs.local.block.size",
            "io.compression.codecs",
            "mapreduce.input.linerecordreader.line.maxlength");

    private SavedSettings() {}

    static List<String> keys(Configuration conf) {
        return Stream.concat(Formats.settings(conf).stream().map(Setting::key), BESIDES_THE_FORMATS.stream())
                .toList();
    }

    /** Those of the {@link #keys} whose value came from such a source. */
    static NavigableMap<String, String> from(Configuration conf, Predicate<SettingSource> source) {
        NavigableMap<String, String> settings = new TreeMap<>();
        keys(conf).stream()
                .filter(key -> source.test(SettingSource.of(conf, key)))
                .forEach(key -> settings.put(key, conf.get(key)));
        // Hadoop learns the old name only once HDFS's classes are loaded.
        if (source.test(SettingSource.of(conf, OLD_BLOCK_SIZE))) {
            settings.put(BLOCK_SIZE, conf.get(OLD_BLOCK_SIZE));
        }
        return settings;
    }

    /** A copy with these settings, and Hadoop's defaults for the other {@link #keys} whatever site files say. */
    static Configuration apply(Map<String, String> settings, Configuration machine) {
        // When HDFS first loads, every configuration reads its files again, which undoes each unset.
        HdfsConfiguration.init();
        Configuration defaults = new Configuration(false);
        defaults.addResource("core-default.xml");
        defaults.addResource("mapred-default.xml");
        Configuration conf = new JobConf(machine);
        conf.unset(OLD_BLOCK_SIZE);
        // A baseline that has no slots was recorded without a queue's.
        conf.setBoolean(FileSettings.SLOTS_FROM_QUEUE, false);
        for (String key : keys(machine)) {
            if (settings.containsKey(key)) {
                conf.set(key, settings.get(key), "the baseline");
            } else if (defaults.get(key) != null) {
                SettingSource.setAsDefault(conf, key, defaults.get(key));
            } else {
                UnsetSettings.add(conf, key);
            }
        }
        return conf;
    }

    /** The keys of any other {@code -D}. */
    static List<String> notKept(Configuration conf) {
        List<String> kept = keys(conf);
        return StreamSupport.stream(conf.spliterator(), false)
                .map(Map.Entry::getKey)
                .filter(key -> !kept.contains(key) && !key.equals(OLD_BLOCK_SIZE) && !Configuration.isDeprecated(key))
                .filter(key -> SettingSource.of(conf, key).kind() == SettingSource.Kind.COMMAND_LINE)
                .sorted()
                .toList();
    }
}
