package org.splitlab.baselines;

import java.io.IOException;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.formats.settings.SettingSource;
import org.splitlab.mapcounts.classes.SecretSettings;

/** The settings for a user's own code, which may read any: all of {@code -D}, {@code -conf}, {@code -libjars} and the like. */
record PortableSettings(PortablePaths portable, Configuration machine) {
    private static final String PARSER_USED = "mapreduce.client.genericoptionsparser.used";

    /** Those of this run. */
    NavigableMap<String, String> given() {
        NavigableMap<String, String> given = new TreeMap<>();
        machine.forEach(setting -> given.put(setting.getKey(), setting.getValue()));
        given.keySet()
                .removeIf(key -> key.equals(PARSER_USED)
                        || Configuration.isDeprecated(key)
                        || !SettingSource.of(machine, key).isGivenForThisRun());
        return given;
    }

    /** Those of this run as a baseline holds them, without any that holds a password. */
    NavigableMap<String, String> save(Consumer<String> notices) throws IOException {
        PortableArguments values = new PortableArguments(portable);
        NavigableMap<String, String> saved = new TreeMap<>();
        for (Map.Entry<String, String> setting : given().entrySet()) {
            String key = setting.getKey();
            if (!SecretSettings.in(key, setting.getValue()).isEmpty()) {
                notices.accept("-D " + key + " holds a password, and is not saved. Give it to each check too.");
            } else if (PortableArguments.FILE_LISTS.contains(key)) {
                saved.put(key, values.saveFiles(setting.getValue()));
            } else {
                saved.put(key, values.save(setting.getValue(), machine));
            }
        }
        return saved;
    }

    /** The saved ones for this machine, with those of this run laid over them. */
    Map<String, String> restore(Map<String, String> saved, String output) throws IOException {
        PortableArguments values = new PortableArguments(portable);
        Map<String, String> settings = new TreeMap<>(saved);
        settings.putAll(given());
        for (Map.Entry<String, String> setting : settings.entrySet()) {
            setting.setValue(
                    PortableArguments.FILE_LISTS.contains(setting.getKey())
                            ? values.restoreFiles(setting.getValue())
                            : values.restore(setting.getValue(), output, System.getenv()));
        }
        return settings;
    }

    /** The same for a use that has no scratch output. */
    Map<String, String> restore(Map<String, String> saved) throws IOException {
        return restore(saved, "{output}");
    }
}
