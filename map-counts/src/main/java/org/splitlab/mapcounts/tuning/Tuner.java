package org.splitlab.mapcounts.tuning;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Limits;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Source;
import org.splitlab.messages.Numbers;
import org.splitlab.messages.UsageException;

/** Turns one format's {@link Knob}s, planning for real at every step, until the count is the wanted one or can't be. */
public final class Tuner {
    /** A count doesn't move smoothly, so a small knob is also tried this far to each side of where the search ends. */
    private static final int NEIGHBOURS = 3;

    private final Source source;
    private final Format format;
    private final Configuration conf;
    private final int wanted;
    private final Map<Map<Setting, Long>, Integer> tried = new LinkedHashMap<>();
    private final List<String> failures = new ArrayList<>();

    private Tuner(Source source, Format format, Configuration conf, int wanted) {
        this.source = source;
        this.format = format;
        this.conf = conf;
        this.wanted = wanted;
    }

    public static Tuning tune(Source source, Format format, Configuration conf, int wanted) throws IOException {
        if (wanted < 1 || wanted > Limits.SPLITS) {
            throw new UsageException(
                    "--maps must be from 1 to " + Numbers.grouped(Limits.SPLITS) + "." + Limits.MORE_HEAP);
        }
        try {
            return new Tuner(source, format, conf, wanted).tune();
        } catch (PlanningException e) {
            return new Tuning(format, 0, Map.of(), "", List.of(), e.getMessage());
        }
    }

    private Tuning tune() throws IOException {
        for (Knob knob : Knob.of(format, source.size(), wanted)) {
            if (!tried.containsValue(wanted)) {
                search(knob);
            }
        }
        if (tried.isEmpty()) {
            throw new PlanningException(failures.get(0));
        }
        List<Map<Setting, Long>> nearestFirst = tried.keySet().stream()
                .sorted(Comparator.comparingInt(settings -> Math.abs(tried.getOrDefault(settings, 0) - wanted)))
                .toList();
        // Under some numbers of maps, multifile-old drops the last files.
        for (Map<Setting, Long> settings :
                format == Format.MULTIFILE_OLD ? nearestFirst : List.<Map<Setting, Long>>of()) {
            Tuning tuning = confirmed(settings);
            if (tuning.flags().isEmpty()) {
                return tuning;
            }
        }
        return confirmed(nearestFirst.get(0));
    }

    /** Doubles or halves until the wanted count is passed, and then bisects. */
    private void search(Knob knob) throws IOException {
        long low = knob.least() - 1;
        long high = knob.most() + 1;
        long value = knob.guess();
        while (true) {
            int maps = count(knob.settings().apply(value));
            if (maps < wanted == knob.raisesCount()) {
                low = value;
            } else {
                high = value;
            }
            if (maps == wanted || high - low <= 1) {
                break;
            }
            value = high > knob.most() ? Math.min(knob.most(), 2 * low) : low + (high - low) / 2;
        }
        if (format == Format.MULTIFILE_OLD || (knob.raisesCount() && !tried.containsValue(wanted))) {
            long last = Math.min(knob.most(), value + NEIGHBOURS);
            for (long near = Math.max(knob.least(), value - NEIGHBOURS); near <= last; near++) {
                count(knob.settings().apply(near));
            }
        }
    }

    /** Settings that the format refuses count as too many maps, which is nearly always why it does. */
    private int count(Map<Setting, Long> settings) throws IOException {
        try {
            if (!tried.containsKey(settings)) {
                tried.put(settings, source.countMaps(format, with(settings)));
            }
            return tried.getOrDefault(settings, 0);
        } catch (PlanningException e) {
            failures.add(String.valueOf(e.getMessage()));
            return Integer.MAX_VALUE;
        }
    }

    /** Drops the settings that make no difference, and plans in full with the rest. */
    private Tuning confirmed(Map<Setting, Long> found) throws IOException {
        int maps = count(found);
        Map<Setting, Long> needed = new EnumMap<>(found);
        for (Setting setting : List.copyOf(needed.keySet())) {
            Map<Setting, Long> fewer = new EnumMap<>(needed);
            fewer.remove(setting);
            // An exact count keeps one setting, so that it doesn't rest on defaults that differ between machines.
            if ((maps != wanted || !fewer.isEmpty()) && count(fewer) == maps) {
                needed = fewer;
            }
        }
        Plan plan = source.plan(format, with(needed));
        Map<String, String> settings = new LinkedHashMap<>();
        needed.forEach((setting, value) -> settings.put(setting.key(), value.toString()));
        return new Tuning(
                format, plan.maps(), settings, reason(plan), plan.coverage().flags(), null);
    }

    private String reason(Plan plan) {
        NavigableSet<Integer> counts = new TreeSet<>(tried.values());
        Integer below = counts.lower(wanted);
        Integer above = counts.higher(wanted);
        if (plan.maps() == wanted) {
            return "";
        }
        if (counts.contains(wanted)) {
            return "The settings that give " + Numbers.count(wanted, "map") + " leave files out.";
        }
        if (below != null && above != null) {
            return "The count jumps from " + Numbers.grouped(below) + " to " + Numbers.grouped(above) + ".";
        }
        return above != null ? whyNoFewer() : whyNoMore();
    }

    private String whyNoFewer() {
        return switch (format) {
            case TEXT, TEXT_OLD, NLINE -> "It never makes fewer than one map for each file. The combine formats do.";
            default -> "No setting gives fewer.";
        };
    }

    private String whyNoMore() {
        if (!failures.isEmpty()) {
            return "Settings for more are refused. " + failures.get(0);
        }
        return switch (format) {
            case MULTIFILE_OLD -> "It never cuts a file, so it makes at most one map for each.";
            case NLINE -> "It makes at most one map for each line.";
            case DB_MINMAX, DB_BALANCED -> "There are too few distinct keys to cut at.";
            default ->
                "The input can't be cut that often: gzip and its like stay whole, and a split is 1 byte or more.";
        };
    }

    private Configuration with(Map<Setting, Long> settings) {
        Configuration changed = new JobConf(conf);
        settings.forEach((setting, value) -> changed.setLong(setting.key(), value));
        return changed;
    }
}
