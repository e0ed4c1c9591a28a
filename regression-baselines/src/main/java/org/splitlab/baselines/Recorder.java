package org.splitlab.baselines;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.GlobPattern;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.util.VersionInfo;
import org.splitlab.formats.InputException;
import org.splitlab.formats.files.BalancedCombineInputFormat;
import org.splitlab.formats.jdbc.connection.JdbcUrl;
import org.splitlab.jobs.JobProgress;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.files.FileSource;
import org.splitlab.messages.UsageException;

/**
 * Makes a baseline. It measures the source as it will be saved, not as it was typed, so a check repeats the same steps.
 *
 * @param file where the baseline will be kept
 */
public record Recorder(Path file, Configuration machine, JobProgress progress, Consumer<String> notices) {
    /**
     * Returns the baseline, for the caller to write.
     *
     * @param formats none for all that fit the source
     * @param unsaved options of the source that hold for this run only
     */
    @SuppressWarnings("try") // NeutralPlace works by being open.
    public Baseline record(SavedSource typed, List<Format> formats, Map<String, String> unsaved)
            throws IOException, InterruptedException {
        PortablePaths places = new PortablePaths(file, machine);
        SavedSource saved = typed.portable(places);
        refuseToBeOwnInput(saved, places);
        NavigableMap<String, String> settings = SavedSettings.take(machine, saved);
        SavedSettings.notKept(machine)
                .forEach(key -> notices.accept("-D " + key + " holds for this run, but a baseline doesn't keep it."));
        try (NeutralPlace unused = new NeutralPlace();
                Source source = saved.restore(places, withSecrets(typed, unsaved))
                        .open(SavedSettings.apply(settings, machine))) {
            source.notices().forEach(notices);
            if (source instanceof FileSource files && source.runnable() && !settings.containsKey(Setting.SLOTS.key())) {
                settings.put(Setting.SLOTS.key(), Integer.toString(slots(files)));
            }
            Configuration conf = SavedSettings.apply(settings, machine);
            Measurement now = Measurement.of(source, saved, source.choose(formats), places, conf, progress);
            now.failures().forEach((format, why) -> notices.accept(format + " fails: " + why));
            if (now.failures().size() == now.results().size()) {
                throw new InputException("Every format fails on this input, so there is nothing to record.");
            }
            return new Baseline(
                    Baseline.ABOUT, now.results(), now.input(), versions(), settings, saved, Baseline.VERSION);
        }
    }

    static NavigableMap<String, String> versions() {
        return new TreeMap<>(Map.of("hadoop", VersionInfo.getVersion(), "java", System.getProperty("java.version")));
    }

    private Map<String, String> withSecrets(SavedSource typed, Map<String, String> unsaved) {
        Map<String, String> options = new HashMap<>(unsaved);
        String url = typed.options().get(SavedSource.CONNECT);
        if (url != null && !JdbcUrl.parse(url).secrets().isEmpty()) {
            options.put(SavedSource.CONNECT, url);
            notices.accept(
                    "The password in the URL is not saved. Give 'baseline check' --password-file, -P or --connect.");
        }
        return options;
    }

    /** The count that our format takes from this machine and from the hosts of these files. */
    private static int slots(FileSource source) throws IOException {
        BalancedCombineInputFormat format = new BalancedCombineInputFormat() {
            @Override
            protected List<FileStatus> listStatus(JobContext job) {
                return new ArrayList<>(source.files());
            }
        };
        return format.plan(Job.getInstance(new Configuration(false))).count().slots();
    }

    /** Writing it would change the input that it describes. Like all input, it is passed over under a hidden name. */
    private void refuseToBeOwnInput(SavedSource saved, PortablePaths places) {
        Path own = places.restoreLocal(String.valueOf(file.getFileName()));
        for (String path : saved.paths()) {
            Path input = places.restoreLocal(path);
            for (Path at = own;
                    at != null && !String.valueOf(at.getFileName()).matches("(?s)[_.].*");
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
