package org.splitlab.userjobs;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.StringUtils;
import org.splitlab.formats.settings.SettingSource;

/**
 * The settings that were given beside a program's own arguments. They reach its jobs whether or not it uses
 * {@code ToolRunner}. As under {@code ToolRunner}, what the driver's code sets comes later and wins.
 */
final class GivenSettings {
    static final String LIB_JARS = "tmpjars";

    private static final Set<String> FILE_LISTS = Set.of(LIB_JARS, "tmpfiles", "tmparchives");
    private static final String RESOURCE = "splitlab-given.xml";

    private final Configuration given = new Configuration(false);
    private final Map<String, String> commandLineValues = new HashMap<>();

    GivenSettings(Configuration conf) {
        for (Map.Entry<String, String> setting : conf) {
            SettingSource source = SettingSource.of(conf, setting.getKey());
            if (source.isGivenForThisRun() && !Configuration.isDeprecated(setting.getKey())) {
                given.set(setting.getKey(), setting.getValue());
                if (source.kind() != SettingSource.Kind.CONF_FILE) {
                    commandLineValues.put(setting.getKey(), setting.getValue());
                }
            }
        }
    }

    List<Path> libJars() {
        return given.getStringCollection(LIB_JARS).stream()
                .map(URI::create)
                .filter(jar -> "file".equals(jar.getScheme()))
                .map(jar -> Path.of(jar.getPath()))
                .toList();
    }

    /** The directory must be on the program's class path. */
    void addToEveryConfiguration(Path directory) throws IOException {
        if (given.size() > 0) {
            try (OutputStream out = Files.newOutputStream(directory.resolve(RESOURCE))) {
                given.writeXml(out);
            }
            Configuration.addDefaultResource(RESOURCE);
        }
    }

    /** Gives each setting its true origin, and lets it beat a {@code -D} among the program's own arguments. */
    void applyTo(Configuration job, Consumer<String> notices) {
        commandLineValues.forEach((key, value) -> {
            if (FILE_LISTS.contains(key)) {
                StringUtils.getStringCollection(value).forEach(file -> append(job, key, file));
            } else if (SettingSource.of(job, key).kind() != SettingSource.Kind.PROGRAM) {
                SettingSource.setAsOnCommandLine(job, key, value);
            } else if (!value.equals(job.getRaw(key))) {
                notices.accept("The driver's code sets '" + key + "', so the value that you gave has no effect.");
            }
        });
    }

    static void append(Configuration conf, String key, String file) {
        Set<String> files = new LinkedHashSet<>(conf.getStringCollection(key));
        files.add(file);
        conf.set(key, String.join(",", files));
    }
}
