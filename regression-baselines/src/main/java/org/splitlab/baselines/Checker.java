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
import org.splitlab.dbimport.SampleDatabase;
import org.splitlab.formats.InputException;
import org.splitlab.formats.settings.SettingSource;
import org.splitlab.jobs.Causes;
import org.splitlab.jobs.JobProgress;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.sources.SourceSpec;

/**
 * Measures a baseline's source again, and compares.
 * For the same result on every machine, the JVM must be in UTC and the root locale, which Hadoop and JDBC drivers read.
 *
 * @param file where the baseline is kept
 * @param machine this machine's configuration, whose {@code -D} settings override the recorded ones
 */
public record Checker(Path file, Configuration machine, JobProgress progress, Consumer<String> notices) {
    /** Returns a finding for the input, each job output and each plan, in that order. */
    public List<Finding> check(Baseline baseline, Login login) throws IOException, InterruptedException {
        PortablePaths portable = new PortablePaths(file, machine);
        NavigableMap<String, String> settings = settings(baseline);
        noteVersions(baseline, notices);
        try (SampleDatabase sample = new SampleDatabase()) {
            SourceSpec spec = baseline.source().restore(portable, login, sample);
            SourceSetup setup = baseline.namesOwnCode()
                    ? SourceSetup.forOwnCode(spec, settings, new PortableSettings(portable, machine))
                    : new SourceSetup(spec, machine);
            // By the name in the baseline, which may be another spelling of the format's own.
            Map<String, Format> formats = new TreeMap<>();
            for (String name : baseline.formats().keySet()) {
                formats.put(name, setup.format(name));
            }
            Source opened;
            try {
                opened = spec.open(setup.configuration(settings));
            } catch (InputException | NoSuchFileException e) {
                // A database that refuses the connection may well hold the same rows.
                if (baseline.source().namesTable()) {
                    throw e;
                }
                return List.of(new Finding(Finding.Kind.INPUT, "", List.of(Causes.describe(e))));
            }
            try (Source source = opened) {
                Measurement now = Measurement.of(
                        source,
                        spec,
                        List.copyOf(formats.values()),
                        portable.under(setup.base()),
                        setup.configuration(settings),
                        progress,
                        baseline.input());
                return compare(baseline, formats, source, now);
            }
        } catch (IllegalArgumentException e) {
            throw new InputException("The source or a setting for " + file + " can't be used. " + e.getMessage(), e);
        }
    }

    private NavigableMap<String, String> settings(Baseline baseline) throws InputException {
        NavigableMap<String, String> settings = new TreeMap<>(baseline.settings());
        for (String key : settings.keySet()) {
            if (!baseline.namesOwnCode() && !SavedSettings.keys(machine).contains(key)) {
                throw new InputException(file + ": a baseline can't hold the setting " + key + ". Give it with -D.");
            }
        }
        SavedSettings.from(machine, SettingSource::isGivenForThisRun).forEach((key, value) -> {
            String recorded = settings.put(key, value);
            notices.accept(key + " is " + value + " for this check; " + describe(recorded) + ".");
        });
        SavedSettings.from(machine, source -> source.kind() == SettingSource.Kind.SITE_FILE)
                .forEach((key, value) -> {
                    if (!value.equals(settings.get(key))) {
                        notices.accept("A site file sets " + key + " to " + value + ", but "
                                + describe(settings.get(key)) + ". To check with the site's value, give it with -D.");
                    }
                });
        return settings;
    }

    private static String describe(@Nullable String recorded) {
        return "the baseline " + (recorded == null ? "leaves it unset" : "has " + recorded);
    }

    static void noteVersions(AnyBaseline baseline, Consumer<String> notices) {
        NavigableMap<String, String> now = Recorder.versions();
        if (!now.equals(baseline.recordedWith())) {
            notices.accept("Recorded on " + show(baseline.recordedWith()) + "; checking on " + show(now) + ".");
        }
    }

    private static String show(Map<String, String> versions) {
        return "Hadoop " + versions.get("hadoop") + " and Java " + versions.get("java");
    }

    private static List<Finding> compare(
            Baseline baseline, Map<String, Format> formats, Source source, Measurement now) {
        List<Finding> findings = new ArrayList<>(List.of(Finding.of(baseline.input(), now.input())));
        baseline.formats().forEach((name, before) -> {
            Format named = Objects.requireNonNull(formats.get(name));
            String format = named.label();
            Result after = Objects.requireNonNull(now.results().get(format));
            String failure = now.failures().getOrDefault(format, "");
            if (source.runnable() && named.isInputFormat()) {
                findings.add(Finding.of(
                        format,
                        before.output(),
                        after.output(),
                        named.partOf(source).countedNoun(),
                        failure));
            }
            findings.add(Finding.of(format, before.plan(), after.plan(), failure));
        });
        findings.sort(Comparator.comparing(Finding::kind));
        return findings;
    }
}
