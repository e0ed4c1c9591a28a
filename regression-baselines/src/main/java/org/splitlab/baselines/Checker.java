package org.splitlab.baselines;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.splitlab.baselines.Baseline.Result;
import org.splitlab.formats.InputException;
import org.splitlab.jobs.Causes;
import org.splitlab.jobs.JobProgress;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.Unit;

/**
 * Measures a baseline's source again, and compares.
 *
 * @param file where the baseline is kept
 * @param machine whose {@code -D} settings override the recorded ones
 */
public record Checker(Path file, Configuration machine, JobProgress progress, Consumer<String> notices) {
    /**
     * Returns a finding for the input, each answer and each plan, in that order.
     *
     * @param overrides options of the source that take the place of the recorded ones
     */
    @SuppressWarnings("try") // NeutralPlace works by being open.
    public List<Finding> check(Baseline baseline, Map<String, String> overrides)
            throws IOException, InterruptedException {
        PortablePaths places = new PortablePaths(file, machine);
        NavigableMap<String, String> settings = settings(baseline);
        noteVersions(baseline);
        try (NeutralPlace unused = new NeutralPlace()) {
            Source opened;
            try {
                opened = baseline.source().restore(places, overrides).open(SavedSettings.apply(settings, machine));
            } catch (InputException | NoSuchFileException e) {
                // A database that refuses us may well hold the same rows.
                if (baseline.source().namesTable()) {
                    throw e;
                }
                return List.of(new Finding(Finding.Kind.INPUT, "", List.of(Causes.describe(e))));
            }
            try (Source source = opened) {
                // Made anew, since loading a file system can make Hadoop read the site files again.
                Configuration conf = SavedSettings.apply(settings, machine);
                List<Format> formats = source.choose(
                        baseline.formats().keySet().stream().map(Format::named).toList());
                return compare(
                        baseline, source, Measurement.of(source, baseline.source(), formats, places, conf, progress));
            }
        } catch (IllegalArgumentException e) {
            throw new InputException("The source or a setting for " + file + " can't be used. " + e.getMessage(), e);
        }
    }

    private NavigableMap<String, String> settings(Baseline baseline) throws InputException {
        NavigableMap<String, String> settings = new TreeMap<>(baseline.settings());
        for (String key : settings.keySet()) {
            if (!SavedSettings.KEYS.contains(key)) {
                throw new InputException(file + ": a baseline can't hold the setting " + key + ". Give it with -D.");
            }
        }
        SavedSettings.overrides(machine).forEach((key, value) -> {
            String recorded = settings.put(key, value);
            notices.accept(key + " is " + value + " for this check; " + describe(recorded) + ".");
        });
        SavedSettings.fromSiteFiles(machine).forEach((key, value) -> {
            if (!value.equals(settings.get(key))) {
                notices.accept("A site file sets " + key + " to " + value + ", but " + describe(settings.get(key))
                        + ". To check with the site's value, give it with -D.");
            }
        });
        return settings;
    }

    private static String describe(@Nullable String recorded) {
        return "the baseline " + (recorded == null ? "leaves it unset" : "has " + recorded);
    }

    private void noteVersions(Baseline baseline) {
        NavigableMap<String, String> now = Recorder.versions();
        if (!now.equals(baseline.recordedWith())) {
            notices.accept("Recorded on " + show(baseline.recordedWith()) + "; checking on " + show(now) + ".");
        }
    }

    private static String show(Map<String, String> versions) {
        return "Hadoop " + versions.get("hadoop") + " and Java " + versions.get("java");
    }

    private static List<Finding> compare(Baseline baseline, Source source, Measurement now) {
        List<Finding> findings = new ArrayList<>(List.of(Finding.of(baseline.input(), now.input())));
        baseline.formats().forEach((name, before) -> {
            String format = Format.named(name).label();
            Result after = Objects.requireNonNull(now.results().get(format));
            String failure = now.failures().getOrDefault(format, "");
            if (source.runnable()) {
                findings.add(Finding.of(
                        format, before.answer(), after.answer(), source.unit() == Unit.ROWS ? "row" : "word", failure));
            }
            findings.add(Finding.of(format, before.plan(), after.plan(), failure));
        });
        findings.sort(Comparator.comparing(Finding::kind));
        return findings;
    }
}
