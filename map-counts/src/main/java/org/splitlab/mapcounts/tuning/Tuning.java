package org.splitlab.mapcounts.tuning;

import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import org.jspecify.annotations.Nullable;
import org.splitlab.mapcounts.Coverage;
import org.splitlab.mapcounts.Format;

/**
 * The nearest that one format comes to a wanted number of maps.
 *
 * @param maps from planning with the settings
 * @param settings to add to those that were given
 * @param counts every number of maps that the search met; none if the format can't plan this input at all
 * @param refusal why the format refused some of the settings that were tried, or all
 * @param obstacles a sentence for each setting that would move the count, if a {@code -D} could change it
 * @param moreWouldBeIdle whether the search met settings whose splits hold no row group
 */
public record Tuning(
        Format format,
        int maps,
        Map<String, String> settings,
        Coverage coverage,
        NavigableSet<Integer> counts,
        @Nullable String refusal,
        List<String> obstacles,
        boolean moreWouldBeIdle) {

    public boolean failed() {
        return counts.isEmpty();
    }
}
