package org.splitlab.mapcounts;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.formats.settings.SettingSource;
import org.splitlab.formats.settings.SettingSource.Kind;

/** A setting as a plan met it. */
public record SettingValue(String key, String value, SettingSource origin) {
    /** They shape simulated files, the slots or the warnings, so no format reads them and yet they aren't ignored. */
    private static final Pattern READ_ELSEWHERE = Pattern.compile(
            "dfs\\.(block\\.?size|replication)|fs\\..*|io\\.compression\\.codecs|mapreduce\\.framework\\.name"
                    + "|splitlab\\.input\\.slots\\..*|yarn\\.(resourcemanager|scheduler|app\\.mapreduce\\.am\\.resource)\\..*"
                    + "|mapreduce\\.(job\\.queuename|map\\.(memory\\.mb|cpu\\.vcores))"
                    + "|mapreduce\\.job\\.(split\\.metainfo\\.maxsize|max\\.split\\.locations|max\\.map)");

    /** The value of a key that we don't know may be a password; a number or a switch can't matter much. */
    private static final Pattern HARMLESS = Pattern.compile(
            "(?i).*(size|maps|tasks|split|recursive)[^.]*|.*parallelism|(spark\\.sql\\.files|tez\\.grouping)\\..*");

    static List<SettingValue> readBy(Format format, Configuration conf) {
        return format.settings().stream().map(setting -> of(setting, conf)).toList();
    }

    /** Of those not read: the built-in formats' settings, wherever they were given, and any other {@code -D}. */
    public static List<SettingValue> ignored(List<SettingValue> read, Configuration conf) {
        List<SettingValue> ignored = new ArrayList<>();
        Map<String, String> others = new TreeMap<>();
        conf.forEach(entry -> others.put(entry.getKey(), entry.getValue()));
        read.forEach(setting -> others.remove(setting.key));
        for (Setting setting : Setting.BUILT_IN) {
            others.remove(setting.key());
            SettingValue given = of(setting, conf);
            // The advice reads the slots, whatever the format.
            if (given.origin.isGiven()
                    && !setting.equals(Setting.SLOTS)
                    && read.stream().noneMatch(given::reaches)) {
                ignored.add(given);
            }
        }
        others.forEach((key, value) -> {
            SettingSource origin = SettingSource.of(conf, key);
            if (Origins.isTyped(origin)
                    && !Configuration.isDeprecated(key)
                    && !READ_ELSEWHERE.matcher(key).matches()) {
                ignored.add(new SettingValue(key, HARMLESS.matcher(key).matches() ? value : "(not shown)", origin));
            }
        });
        return ignored;
    }

    /** A program may set several keys for one request, and may copy one key to another. */
    private boolean reaches(SettingValue read) {
        return key.equals(read.key)
                || (read.origin.kind() == Kind.PROGRAM
                        && !Origins.isJob(read.origin)
                        && (read.origin.equals(origin) || read.origin.name().equals(key)));
    }

    private static SettingValue of(Setting setting, Configuration conf) {
        SettingSource origin = SettingSource.of(conf, setting.key());
        if (setting.equals(Setting.SLOTS) && origin.isNamedByProgram()) {
            // The detail is too long for a table.
            origin = new SettingSource(origin.kind(), StringUtils.substringBefore(origin.name(), ": "));
        }
        return new SettingValue(setting.key(), setting.shown(conf), origin);
    }
}
