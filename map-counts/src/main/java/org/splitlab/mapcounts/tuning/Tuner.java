package org.splitlab.mapcounts.tuning;

import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;
import org.splitlab.mapcounts.Coverage;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Limits;
import org.splitlab.mapcounts.MapTotals;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.SearchRange;
import org.splitlab.mapcounts.SearchRange.Assignment;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.classes.ClassFormat;
import org.splitlab.mapcounts.files.FileSource;
import org.splitlab.mapcounts.footers.Footer;

/** Searches a format's {@link SearchRange}s for a wanted number of maps, with a real plan at every step. */
public final class Tuner {
    /** A count doesn't move smoothly, so a number of maps is also tried this far to each side of the result. */
    private static final int NEIGHBOURS = 3;

    private final Source source;
    private final Format format;
    private final Configuration conf;
    private final int wanted;
    private final boolean exactly;
    private final Map<List<Assignment>, Integer> tried = new LinkedHashMap<>();
    private final Set<List<Assignment>> withIdleMaps = new HashSet<>();
    private final Map<List<Assignment>, Plan> plans = new HashMap<>();
    private @Nullable String refusal;

    /** The settings that a search ended with, and their plan. */
    public record Found(Map<String, String> settings, Plan plan) {}

    private Tuner(Source source, Format format, Configuration conf, int wanted, boolean exactly) {
        this.exactly = exactly;
        this.source = source;
        this.format = format;
        this.conf = conf;
        this.wanted = wanted;
    }

    /** The wanted number must be from 1 to {@link Limits#SPLITS}. */
    public static Tuning tune(Source source, Format format, Configuration conf, int wanted) throws IOException {
        try {
            if (wanted == 1 && !format.isInputFormat() && isOneTaskOnAnyCluster(source, format, conf)) {
                return within(List.of(SearchRange.exactly()), source, format, conf, wanted);
            }
            return format instanceof ClassFormat own
                    ? ClassTuner.tune(source, own, conf, wanted)
                    : within(format.searchRanges(format.partOf(source), wanted), source, format, conf, wanted);
        } catch (PlanningException e) {
            return new Tuning(format, 0, Map.of(), Coverage.EXACT, new TreeSet<>(), e.getMessage(), List.of(), false);
        }
    }

    /** An engine makes no fewer tasks for having more slots. */
    private static boolean isOneTaskOnAnyCluster(Source source, Format engine, Configuration conf) throws IOException {
        Configuration large = new JobConf(conf);
        large.setInt(Setting.SLOTS.key(), Limits.SIMULATED_NODES);
        try {
            return engine.partOf(source).files().size() == 1 && engine.countMaps(source, large) == 1;
        } catch (PlanningException refused) {
            return false;
        }
    }

    /** The same, but it sets nothing where the format makes the wanted number as it is. */
    public static Tuning tuneIfNeeded(Source source, Format format, Configuration conf, int wanted) throws IOException {
        try {
            Tuning asItIs = within(List.of(SearchRange.exactly()), source, format, conf, wanted);
            return asItIs.maps() == wanted && asItIs.coverage().isExact() ? asItIs : tune(source, format, conf, wanted);
        } catch (PlanningException refusedAsItIs) {
            return tune(source, format, conf, wanted);
        }
    }

    static Tuning within(List<SearchRange> ranges, Source source, Format format, Configuration conf, int wanted)
            throws IOException {
        Tuner tuner = new Tuner(source, format, conf, wanted, true);
        Found found = tuner.tune(ranges);
        Map<String, String> settings = new LinkedHashMap<>(format.impliedSettings(source, conf));
        settings.putAll(found.settings);
        return new Tuning(
                format,
                found.plan.maps(),
                settings,
                found.plan.coverage(),
                new TreeSet<>(tuner.tried.values()),
                tuner.refusal,
                List.of(),
                !tuner.withIdleMaps.isEmpty());
    }

    /** Is content with nearly the wanted number, which takes fewer plans, and gives round sizes. */
    public static Found roughly(List<SearchRange> ranges, Source source, Format format, Configuration conf, int wanted)
            throws IOException {
        return new Tuner(source, format, conf, wanted, false)
                .tune(ranges.stream().map(SearchRange::inRoundSizes).toList());
    }

    /** A few maps too many may need a wave of their own, so less is allowed above than below. */
    private boolean isWanted(int maps) {
        return exactly ? maps == wanted : maps >= wanted - wanted / 10 && maps <= wanted + wanted / 100;
    }

    private boolean hasWanted() {
        return tried.values().stream().anyMatch(this::isWanted);
    }

    private Found tune(List<SearchRange> ranges) throws IOException {
        for (SearchRange range : ranges) {
            if (!hasWanted()) {
                search(range);
            }
        }
        if (tried.isEmpty()) {
            throw new PlanningException(Objects.requireNonNullElse(refusal, "It has no setting to tune."));
        }
        List<List<Assignment>> nearestFirst = tried.keySet().stream()
                .sorted(Comparator.comparingInt(settings -> Math.abs(tried.getOrDefault(settings, 0) - wanted)))
                .toList();
        if (format.losesInputUnderSomeSettings()) {
            for (List<Assignment> settings : nearestFirst) {
                Found found = confirmed(settings);
                if (found.plan.coverage().isExact()) {
                    return found;
                }
            }
        }
        return confirmed(nearestFirst.get(0));
    }

    /** Doubles or halves until the wanted count is passed, and then bisects. */
    private void search(SearchRange range) throws IOException {
        long low = range.least() - 1;
        long high = range.most() + 1;
        long value = range.guess();
        while (true) {
            int maps = count(range.settings().apply(value));
            if (maps < wanted == range.raisesCount()) {
                low = value;
            } else {
                high = value;
            }
            if (isWanted(maps) || high - low <= 1) {
                break;
            }
            value = high > range.most() ? Math.min(range.most(), 2 * low) : low + (high - low) / 2;
        }
        if (format.losesInputUnderSomeSettings() || (range.raisesCount() && !hasWanted())) {
            long last = Math.min(range.most(), value + NEIGHBOURS);
            for (long near = Math.max(range.least(), value - NEIGHBOURS); near <= last; near++) {
                count(range.settings().apply(near));
            }
        }
    }

    /** Settings that give idle maps count as too many maps. So do those that the format refuses, as a rule for that reason. */
    private int count(List<Assignment> settings) throws IOException {
        try {
            if (!tried.containsKey(settings) && !withIdleMaps.contains(settings)) {
                MapTotals totals = totals(settings);
                if (totals.idle() > 0 && totals.idle() > filesWithoutRows()) {
                    withIdleMaps.add(settings);
                } else {
                    tried.put(settings, totals.maps());
                }
            }
            return tried.getOrDefault(settings, Integer.MAX_VALUE);
        } catch (PlanningException e) {
            refusal = refusal == null ? e.getMessage() : refusal;
            return Integer.MAX_VALUE;
        }
    }

    /** A rough search often ends at its first step, so it keeps that plan. */
    private MapTotals totals(List<Assignment> settings) throws IOException {
        if (exactly || !plans.isEmpty()) {
            return format.countWorkingMaps(source, with(settings));
        }
        Plan plan = format.plan(source, with(settings));
        plans.put(settings, plan);
        return new MapTotals(plan.maps(), plan.idleMaps());
    }

    /** Their maps are idle under any settings. */
    private long filesWithoutRows() {
        return format.partOf(source) instanceof FileSource files
                ? files.files().stream()
                        .filter(file ->
                                files.listing().footers().of(file).orElse(null) instanceof Footer.RowGroups groups
                                        && groups.rows() == 0)
                        .count()
                : 0;
    }

    /** Drops the settings that make no difference, and plans in full with the rest. */
    private Found confirmed(List<Assignment> found) throws IOException {
        int maps = count(found);
        List<Assignment> needed = found;
        String refusedInSearch = refusal;
        for (Assignment dropped : found) {
            List<Assignment> fewer =
                    needed.stream().filter(other -> !other.equals(dropped)).toList();
            // An exact count keeps one setting, so that it doesn't rest on defaults that differ between machines.
            if ((!isWanted(maps) || !fewer.isEmpty()) && count(fewer) == maps) {
                needed = fewer;
            }
        }
        refusal = refusedInSearch;
        Plan plan = plans.containsKey(needed) ? plans.get(needed) : format.plan(source, with(needed));
        Map<String, String> settings = new LinkedHashMap<>();
        needed.forEach(each -> settings.put(each.setting().key(), Long.toString(each.value())));
        return new Found(settings, plan);
    }

    private Configuration with(List<Assignment> settings) {
        Configuration changed = new JobConf(conf);
        settings.forEach(each -> changed.setLong(each.setting().key(), each.value()));
        return changed;
    }
}
