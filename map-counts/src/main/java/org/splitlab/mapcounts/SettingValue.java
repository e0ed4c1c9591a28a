package org.splitlab.mapcounts;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.formats.settings.Defaults;

/**
 * A setting as a plan met it.
 *
 * @param origin {@code default}, {@code -D}, a flag, a file, or the old name that it was given under
 */
public record SettingValue(String key, String value, String origin) {
    /** The source that Hadoop records for a {@code -D}. */
    private static final String COMMAND_LINE = "from command line";

    /** All that Hadoop records for a {@code -D} under an old name. */
    private static final Pattern OLD_NAME = Pattern.compile("because (\\S+) is deprecated");

    /** They shape simulated files or the warnings, so no format reads them and yet they aren't ignored. */
    private static final Pattern READ_ELSEWHERE = Pattern.compile(
            "dfs\\.(block\\.?size|replication)|fs\\..*|io\\.compression\\.codecs|mapreduce\\.framework\\.name"
                    + "|mapreduce\\.job\\.(split\\.metainfo\\.maxsize|max\\.split\\.locations|max\\.map)");

    /** The value of a key that we don't know may be a password; a number or a switch can't matter much. */
    private static final Pattern HARMLESS = Pattern.compile("(?i).*(size|maps|tasks|split|recursive)[^.]*");

    static List<SettingValue> readBy(Format format, Configuration conf) {
        return format.settings().stream()
                .map(setting -> new SettingValue(setting.key(), setting.shown(conf), origin(setting.key(), conf)))
                .toList();
    }

    /** Other formats' settings, wherever they were given, and any other {@code -D}, which may be a misspelt one. */
    static List<SettingValue> ignoredBy(Format format, Configuration conf) {
        List<SettingValue> ignored = new ArrayList<>();
        Map<String, String> others = new TreeMap<>();
        conf.forEach(entry -> others.put(entry.getKey(), entry.getValue()));
        for (Setting setting : Setting.values()) {
            others.remove(setting.key());
            String origin = origin(setting.key(), conf);
            // A flag may stand for several keys, and one key may stand in for another.
            boolean heeded = readBy(format, conf).stream()
                    .map(SettingValue::origin)
                    .anyMatch(read -> read.equals(setting.key()) || (origin.startsWith("--") && read.equals(origin)));
            if (!format.settings().contains(setting) && Defaults.isGiven(conf, setting.key()) && !heeded) {
                ignored.add(new SettingValue(setting.key(), setting.shown(conf), origin));
            }
        }
        others.forEach((key, value) -> {
            if (!Configuration.isDeprecated(key)
                    && !READ_ELSEWHERE.matcher(key).matches()
                    && origin(key, conf).startsWith("-D")) {
                ignored.add(new SettingValue(
                        key, HARMLESS.matcher(key).matches() ? value : "(not shown)", origin(key, conf)));
            }
        });
        return ignored;
    }

    private static String origin(String key, Configuration conf) {
        String[] sources = conf.getPropertySources(key);
        if (sources == null || !Defaults.isGiven(conf, key)) {
            return "default";
        }
        String source = sources[sources.length - 1];
        Matcher oldName = OLD_NAME.matcher(source);
        if (oldName.matches()) {
            return "-D, under the old name " + oldName.group(1);
        }
        if (source.equals(COMMAND_LINE)) {
            return "-D";
        }
        String file = source.substring(source.lastIndexOf('/') + 1);
        return source.endsWith("-site.xml") ? "site file " + file : source.endsWith(".xml") ? "-conf " + file : source;
    }
}
