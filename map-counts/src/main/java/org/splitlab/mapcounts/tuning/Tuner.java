package org.splitlab.mapcounts.tuning;

import java.io.IOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;
import org.splitlab.mapcounts.Coverage;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Limits;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.SearchRange;
import org.splitlab.mapcounts.SearchRange.Assignment;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.classes.ClassFormat;

/** Searches a format's {@link SearchRange}s for a wanted number of maps, with a real plan at every step. */
public final class Tuner {
    /** A count doesn't move smoothly, so a number of maps is also tried this far to each side of the result. */
    private static final int NEIGHBOURS = 3;

    private final Source source;
    private final Format format;
    private final Configuration conf;
    private final int wanted;
    private final Map<List<Assignment>, Integer> tried = new LinkedHashMap<>();
    private @Nullable String refusal;

    private Tuner(Source source, Format format, Configuration conf, int wanted) {
        this.source = source;
        this.format = format;
        this.conf = conf;
        this.wanted = wanted;
    }

    /** The wanted number must be from 1 to {@link Limits#SPLITS}. */
    public static Tuning tune(Source source, Format format, Configuration conf, int wanted) throws IOException {
        try {
            return format instanceof ClassFormat own
                    ? ClassTuner.tune(source, own, conf, wanted)
                    : within(format.searchRanges(source.size(), wanted), source, format, conf, wanted);
        } catch (PlanningException e) {
            return new Tuning(format, 0, Map.of(), Coverage.EXACT, new TreeSet<>(), e.getMessage(), List.of());
        }
    }

    static Tuning within(List<SearchRange> ranges, Source source, Format format, Configuration conf, int wanted)
            throws IOException {
        return new Tuner(source, format, conf, wanted).tune(ranges);
    }

    private Tuning tune(List<SearchRange> ranges) throws IOException {
        for (SearchRange range : ranges) {
            if (!tried.containsValue(wanted)) {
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
                Tuning tuning = confirmed(settings);
                if (tuning.coverage().isExact()) {
                    return tuning;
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
            if (maps == wanted || high - low <= 1) {
                break;
            }
            value = high > range.most() ? Math.min(range.most(), 2 * low) : low + (high - low) / 2;
        }
        if (format.losesInputUnderSomeSettings() || (range.raisesCount() && !tried.containsValue(wanted))) {
            long last = Math.min(range.most(), value + NEIGHBOURS);
            for (long near = Math.max(range.least(), value - NEIGHBOURS); near <= last; near++) {
                count(range.settings().apply(near));
            }
        }
    }

    /** Settings that the format refuses count as too many maps, which is nearly always why it does. */
    private int count(List<Assignment> settings) throws IOException {
        try {
            if (!tried.containsKey(settings)) {
                tried.put(settings, format.countMaps(source, with(settings)));
            }
            return tried.getOrDefault(settings, 0);
        } catch (PlanningException e) {
            refusal = refusal == null ? e.getMessage() : refusal;
            return Integer.MAX_VALUE;
        }
    }

    /** Drops the settings that make no difference, and plans in full with the rest. */
    private Tuning confirmed(List<Assignment> found) throws IOException {
        int maps = count(found);
        List<Assignment> needed = found;
        for (Assignment dropped : found) {
            List<Assignment> fewer =
                    needed.stream().filter(other -> !other.equals(dropped)).toList();
            // An exact count keeps one setting, so that it doesn't rest on defaults that differ between machines.
            if ((maps != wanted || !fewer.isEmpty()) && count(fewer) == maps) {
                needed = fewer;
            }
        }
        Plan plan = format.plan(source, with(needed));
        Map<String, String> settings = new LinkedHashMap<>();
        needed.forEach(each -> settings.put(each.setting().key(), Long.toString(each.value())));
        return new Tuning(
                format, plan.maps(), settings, plan.coverage(), new TreeSet<>(tried.values()), refusal, List.of());
    }

    private Configuration with(List<Assignment> settings) {
        Configuration changed = new JobConf(conf);
        settings.forEach(each -> changed.setLong(each.setting().key(), each.value()));
        return changed;
    }
}
