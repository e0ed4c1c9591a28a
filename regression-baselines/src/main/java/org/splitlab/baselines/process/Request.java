package org.splitlab.baselines.process;

import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.settings.SettingSource;

/**
 * What the driver's process is to run. It is handed over in a private file, since it may hold passwords.
 *
 * @param defaults settings that override site files, and nothing else
 * @param settings settings that count as given with {@code -D}
 * @param secrets texts that nothing in the {@link Report} may hold
 * @param startTime by the clock of the default file system
 */
public record Request(
        String jar,
        @Nullable String mainClass,
        List<String> arguments,
        Map<String, String> defaults,
        Map<String, String> settings,
        List<String> secrets,
        boolean keepsExamples,
        long startTime) {
    /** A shorter one would be found in any text. */
    private static final int SHORTEST_SECRET = 4;

    void applyTo(Configuration conf) {
        defaults.forEach((key, value) -> conf.set(key, value, "baseline.xml"));
        settings.forEach((key, value) -> SettingSource.setAsOnCommandLine(conf, key, value));
    }

    String hideSecrets(String text) {
        String hidden = text;
        for (String secret : secrets) {
            hidden = secret.length() < SHORTEST_SECRET ? hidden : hidden.replace(secret, "***");
        }
        return hidden;
    }
}
