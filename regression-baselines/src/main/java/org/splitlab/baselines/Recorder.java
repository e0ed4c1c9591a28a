package org.splitlab.baselines;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.GlobPattern;
import org.apache.hadoop.util.VersionInfo;
import org.splitlab.dbimport.SampleDatabase;
import org.splitlab.formats.InputException;
import org.splitlab.formats.files.FileSettings;
import org.splitlab.formats.files.listing.NameFilter;
import org.splitlab.formats.files.packing.Slots;
import org.splitlab.formats.settings.JobSettings;
import org.splitlab.formats.settings.SettingSource;
import org.splitlab.jobs.JobProgress;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.SourceSlots;
import org.splitlab.mapcounts.Unit;
import org.splitlab.mapcounts.classes.ClassFormat;
import org.splitlab.mapcounts.sources.SavedJob;
import org.splitlab.mapcounts.sources.SourceSpec;
import org.splitlab.messages.Numbers;
import org.splitlab.messages.UsageException;

/**
 * Makes a baseline. It measures the source as it will be saved, not as it was given, so a check repeats the same steps.
 * For the same result on every machine, the JVM must be in UTC and the root locale, which Hadoop and JDBC drivers read.
 *
 * @param file where the baseline will be kept
 */
public record Recorder(Path file, Configuration machine, JobProgress progress, Consumer<String> notices) {
    /** Returns the baseline, for the caller to write. With no formats named, it takes all that fit the source. */
    public Baseline record(SourceSpec given, List<Format> formats, Login login)
            throws IOException, InterruptedException {
        PortablePaths portable = new PortablePaths(file, machine);
        boolean isJob = given instanceof SavedJob;
        boolean isOwnCode = isJob || formats.stream().anyMatch(ClassFormat.class::isInstance);
        // A saved job has the settings of its own site.
        NavigableMap<String, String> settings =
                SavedSettings.from(machine, isJob ? SettingSource::isGivenForThisRun : SettingSource::isGiven);
        SavedSource saved = SavedSource.of(given, portable, settings);
        PortableSettings ownCodes = new PortableSettings(portable, machine);
        if (isOwnCode) {
            ownCodes.save(notices).forEach(settings::putIfAbsent);
        } else {
            SavedSettings.notKept(machine)
                    .forEach(key ->
                            notices.accept("-D " + key + " applies to this run, but a baseline doesn't save it."));
        }
        // Our format follows Hadoop's key where its own is unset, so that one -D then reaches every format.
        settings.remove(Setting.WANTED_MAPS.key(), settings.get(Setting.JOB_MAPS.key()));
        refuseToBeOwnInput(file, saved.paths(), portable);
        try (SampleDatabase sample = new SampleDatabase()) {
            SourceSpec spec = saved.restore(portable, login, sample);
            SourceSetup setup =
                    isOwnCode ? SourceSetup.forOwnCode(spec, settings, ownCodes) : new SourceSetup(spec, machine);
            Measurement now = measure(setup, formats, settings, portable);
            now.failures().forEach((format, why) -> notices.accept(format + " fails: " + why));
            // A class whose records are no text has a plan, though the word count fails on it.
            boolean hasOwnPlan = isOwnCode && now.results().values().stream().anyMatch(result -> result.plan() != null);
            if (!hasOwnPlan && now.failures().size() == now.results().size()) {
                throw new InputException("Every format fails on this input, so there is nothing to record.");
            }
            int version = isOwnCode ? Baseline.OWN_CODE_VERSION : Baseline.FIRST_VERSION;
            return new Baseline(Baseline.ABOUT, now.results(), now.input(), versions(), settings, saved, version);
        }
    }

    /** Adds the slots of this machine or its YARN queue to the settings. */
    private Measurement measure(
            SourceSetup setup, List<Format> named, NavigableMap<String, String> settings, PortablePaths portable)
            throws IOException, InterruptedException {
        Configuration conf = setup.configuration(settings);
        try (Source source = setup.spec().open(conf)) {
            source.notices().forEach(notices);
            if (source.unit() == Unit.BYTES && source.runnable() && conf.get(Setting.SLOTS.key()) == null) {
                conf.setBoolean(FileSettings.SLOTS_FROM_QUEUE, machine.getBoolean(FileSettings.SLOTS_FROM_QUEUE, true));
                Slots slots = SourceSlots.resolve(source, conf);
                if (!JobSettings.isLocalMode(conf)) {
                    notices.accept("The baseline keeps " + Numbers.count(slots.count(), "slot") + " (" + slots.origin()
                            + ").");
                }
                settings.put(Setting.SLOTS.key(), Integer.toString(slots.count()));
            }
            List<Format> formats = Stream.concat(setup.jobsOwnFormat().stream(), named.stream())
                    .toList();
            return Measurement.of(source, setup.spec(), formats, portable, setup.configuration(settings), progress);
        }
    }

    static NavigableMap<String, String> versions() {
        return new TreeMap<>(Map.of("hadoop", VersionInfo.getVersion(), "java", System.getProperty("java.version")));
    }

    /** Writing it would change the input that it describes. Under a hidden name it is no input. */
    static void refuseToBeOwnInput(Path file, List<String> savedPaths, PortablePaths portable) {
        Path own = portable.restoreLocal(String.valueOf(file.getFileName()));
        for (String path : savedPaths) {
            Path input = portable.restoreLocal(path);
            for (Path at = own;
                    at != null && !NameFilter.isHidden(String.valueOf(at.getFileName()));
                    at = at.getParent()) {
                if (at.equals(input) || (at.getNameCount() == input.getNameCount() && matches(input, at))) {
                    throw new UsageException("The baseline " + file + " would be part of its own input. "
                            + "Keep it in another directory, or begin its name with _.");
                }
            }
        }
    }

    private static boolean matches(Path glob, Path path) {
        try {
            return new GlobPattern(glob.toString()).matches(path.toString());
        } catch (RuntimeException noGlob) {
            return false;
        }
    }
}
