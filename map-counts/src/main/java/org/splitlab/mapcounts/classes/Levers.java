package org.splitlab.mapcounts.classes;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.splitlab.formats.settings.SettingSource;
import org.splitlab.mapcounts.Origins;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.SearchRange;
import org.splitlab.mapcounts.SearchRange.Assignment;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.classes.RecordingConf.Read;

/** Finds, among the settings that a class read, those that move its number of maps. It does so by planning again. */
public final class Levers {
    /** Other values of these would only load a server, or reach another. */
    private static final Pattern NOT_TO_TRY = Pattern.compile("(?i:thread|timeout|retr|sleep|buffer|\\bport\\b)|Port");

    private static final Pattern A_SIZE = Pattern.compile("(?i)size|bytes|length");
    private static final int STRIDE = 4;
    private static final long LEAST_REACH = 1 << 20;

    private final ClassFormat format;
    private final GetSplitsCall first;
    private final Source source;
    private final Configuration conf;

    Levers(ClassFormat format, GetSplitsCall first, Source source, Configuration conf) {
        this.format = format;
        this.first = first;
        this.source = source;
        this.conf = conf;
    }

    /** Where the inherited rule says to search. Try these first: they cost no plan, and {@link #ranges} costs dozens. */
    public List<SearchRange> inheritedRanges(int wanted) {
        return takeInherited(candidates(false), wanted);
    }

    /** Where to search, among the settings that the driver's code sets if {@code inDriver}, and else among the others. */
    public List<SearchRange> ranges(int wanted, boolean inDriver) throws IOException {
        Map<String, Read> candidates = candidates(inDriver);
        List<SearchRange> ranges = takeInherited(candidates, wanted);
        List<SearchRange> probed = new ArrayList<>();
        for (Read read : candidates.values()) {
            probe(read, wanted).ifPresent(probed::add);
        }
        // A number that lowers the count is a size for each map. One that raises it may be the size of the input.
        probed.sort(Comparator.comparing(SearchRange::raisesCount));
        ranges.addAll(probed);
        return ranges;
    }

    private Map<String, Read> candidates(boolean inDriver) {
        Map<String, Read> candidates = new LinkedHashMap<>();
        for (Read read : first.seen().reads()) {
            SettingSource origin = SettingSource.of(first.given(), read.key());
            if (isNumber(read)
                    && !origin.name().equals(Origins.LOCAL_MODE)
                    && (inDriver || !Origins.isDriver(origin))) {
                candidates.put(read.key(), read);
            }
        }
        return candidates;
    }

    /** Removes the candidates that the inherited rule has ranges for. */
    private List<SearchRange> takeInherited(Map<String, Read> candidates, int wanted) {
        Set<String> keys = Set.copyOf(candidates.keySet());
        List<SearchRange> ranges = new ArrayList<>(List.of(SearchRange.exactly()));
        for (SearchRange range : format.searchRanges(source.size(), wanted)) {
            List<Assignment> guess = only(keys, range, range.guess());
            guess.forEach(each -> candidates.remove(each.setting().key()));
            if (!guess.isEmpty()) {
                ranges.add(new SearchRange(
                        range.least(), range.guess(), range.most(), range.raisesCount(), v -> only(keys, range, v)));
            }
        }
        return ranges;
    }

    /** Whether the splits say how much they read, so that a setting which changes that can be left alone. */
    public boolean knowsInputSize() throws IOException {
        return inputSize(conf) > 0;
    }

    /** Whether the driver's code sets any number that the class read. */
    public boolean anyInDriver() {
        return first.seen().reads().stream().anyMatch(read -> isNumber(read) && isInDriver(read.key()));
    }

    public boolean isInDriver(String key) {
        return Origins.isDriver(SettingSource.of(first.given(), key));
    }

    /** A sentence for each number that the class itself, or Hadoop, keeps a {@code -D} from changing. */
    public List<String> obstacles() {
        List<String> obstacles = new ArrayList<>();
        first.sizes().stream()
                .filter(size -> !first.passesOn(size))
                .forEach(size -> obstacles.add(size.describe() + " Change it there."));
        for (Read read : first.seen().reads()) {
            if (read.setByClass() && isNumber(read)) {
                obstacles.add("The class's code sets '" + read.key() + "' itself. Change it there.");
            } else if (SettingSource.of(first.given(), read.key()).name().equals(Origins.LOCAL_MODE)) {
                obstacles.add("It reads '" + read.key()
                        + "', which local mode resets to 1, so a -D counts only on a cluster.");
            }
        }
        return obstacles;
    }

    private static List<Assignment> only(Set<String> keys, SearchRange range, long value) {
        return range.settings().apply(value).stream()
                .filter(each -> keys.contains(each.setting().key()))
                .toList();
    }

    private boolean isNumber(Read read) {
        return (read.numeric() || valueOf(read) > 0)
                && !NOT_TO_TRY.matcher(read.key()).find()
                && !SecretSettings.isSecret(read.key());
    }

    /** 0 if it is no number, or not known. */
    private long valueOf(Read read) {
        String value = Optional.ofNullable(read.value())
                .or(() -> first.seen().fallback(read.key()))
                .orElse("");
        return NumberUtils.toLong(value.strip(), 0);
    }

    /** Strides away from the present value until the count moves, so that no plan is far larger than the one before. */
    private Optional<SearchRange> probe(Read read, int wanted) throws IOException {
        Setting setting = new Setting(read.key(), "", true);
        long present = valueOf(read);
        long reach = Math.max(LEAST_REACH, Math.max(source.size() + 1, (long) STRIDE * wanted));
        long start = present > 0 && present <= STRIDE * reach
                ? present
                : A_SIZE.matcher(read.key()).find() ? Math.max(1, source.size() / wanted) : wanted;
        OptionalInt atStart = start == present ? OptionalInt.of(first.splits().size()) : count(setting.at(start));
        for (boolean up : List.of(false, true)) {
            for (long value = start; atStart.isPresent() && (up ? value < reach : value > 1); ) {
                value = up ? value * STRIDE : Math.max(1, value / STRIDE);
                OptionalInt maps = count(setting.at(value));
                if (maps.isEmpty()) {
                    break;
                }
                if (maps.getAsInt() != atStart.getAsInt()) {
                    if (changesInputSize(setting.at(value))) {
                        return Optional.empty();
                    }
                    boolean raises = maps.getAsInt() > atStart.getAsInt() == up;
                    long most = Math.max(reach, Math.max(start, value));
                    return Optional.of(new SearchRange(1, start, most, raises, v -> List.of(setting.at(v))));
                }
            }
        }
        return Optional.empty();
    }

    /** Some formats round each split's length, so a small difference is none. */
    private boolean changesInputSize(Assignment assignment) throws IOException {
        long present = inputSize(conf);
        return Math.abs(inputSize(with(assignment)) - present) > present / 100;
    }

    private long inputSize(Configuration settings) throws IOException {
        return format.plan(source, settings).splits().stream()
                .mapToLong(Split::size)
                .sum();
    }

    private OptionalInt count(Assignment assignment) throws IOException {
        try {
            return OptionalInt.of(format.countMaps(source, with(assignment)));
        } catch (PlanningException refused) {
            return OptionalInt.empty();
        }
    }

    private Configuration with(Assignment assignment) {
        Configuration changed = new JobConf(conf);
        changed.setLong(assignment.setting().key(), assignment.value());
        return changed;
    }
}
