package org.splitlab.mapcounts.tuning;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.splitlab.mapcounts.Format;

/**
 * The nearest that one format comes to a wanted number of maps.
 *
 * @param maps from planning with the settings
 * @param settings to add to those that were given
 * @param reason why it comes no nearer; empty if it is exact
 * @param flags input that this plan would leave out or read twice
 * @param error why the format can't plan this input at all
 */
public record Tuning(
        Format format,
        int maps,
        Map<String, String> settings,
        String reason,
        List<String> flags,
        @Nullable String error) {

    /** The settings as they go on a command line. */
    public String asFlags() {
        return settings.entrySet().stream()
                .map(setting -> "-D " + setting.getKey() + "=" + setting.getValue())
                .collect(Collectors.joining(" "));
    }
}
