package org.splitlab.mapcounts.sources;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.GlobPattern;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.InputException;
import org.splitlab.formats.files.listing.NameFilter;
import org.splitlab.formats.local.FileNames;
import org.splitlab.formats.settings.Defaults;
import org.splitlab.formats.settings.JobSettings;
import org.splitlab.formats.settings.SettingSource;
import org.splitlab.formats.settings.SettingSource.Kind;
import org.splitlab.mapcounts.Origins;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.Unit;
import org.splitlab.mapcounts.classes.ClassFormat;
import org.splitlab.mapcounts.files.JobInput;
import org.splitlab.userjobs.FirstJob;
import org.splitlab.userjobs.readonly.SkippedChanges.Change;

/**
 * The job that a driver submits first.
 *
 * @param skipped what the driver would have done to files before that
 * @param input takes the place of the job's own
 */
public record DriverJob(
        JobConf conf, List<Change> skipped, @Nullable SourceSpec input) implements UserJob {
    /** {@code given} and {@code arguments} are what the driver was started with. */
    public static DriverJob of(FirstJob job, Configuration given, List<String> arguments, @Nullable SourceSpec input) {
        JobConf conf = new JobConf(job.conf());
        for (Map.Entry<String, String> setting : job.conf()) {
            String key = setting.getKey();
            if (!Configuration.isDeprecated(key)) {
                origin(key, job.conf(), given, String.join(" ", arguments))
                        .ifPresent(origin -> conf.set(key, setting.getValue(), origin));
            }
        }
        return new DriverJob(conf, job.skippedChanges(), input);
    }

    /** A truer origin than the one that Hadoop has recorded, if there is one. */
    private static Optional<String> origin(String key, Configuration job, Configuration given, String arguments) {
        SettingSource source = SettingSource.of(job, key);
        if (source.name().equals("programmatically")) {
            return Optional.of(Origins.DRIVER);
        }
        if (Defaults.isGivenForThisRun(given, key) && Objects.equals(job.getRaw(key), given.getRaw(key))) {
            return Optional.ofNullable(ArrayUtils.get(given.getPropertySources(key), 0));
        }
        if (source.kind() == Kind.DEPRECATED_KEY && !arguments.contains(source.name())) {
            return Optional.of(Origins.DRIVER + ", under the old name " + source.name());
        }
        return source.kind() == Kind.CONF_FILE && !arguments.contains("-conf")
                ? Optional.of(source.name() + ", which the driver loads")
                : Optional.empty();
    }

    @Override
    public ClassFormat format() throws IOException {
        return ClassFormat.ofJob(conf, JobSettings.isLocalMode(conf));
    }

    @Override
    public Source open() throws IOException {
        if (input != null) {
            return input.open(conf);
        }
        JobInput listed = list(format().unit());
        Optional<String> own = changeToOwnInput();
        if (own.isPresent() && listed.files().isEmpty()) {
            throw new InputException(own.get() + " No file is changed while a job is planned, so that input isn't "
                    + "there. Run the job and plan its job.xml, or name an input beside the driver.");
        }
        return own.map(change -> change + " That was skipped, so the job may get another number of maps.")
                .map(listed::withNotice)
                .orElse(listed);
    }

    private JobInput list(Unit unit) {
        try {
            return JobInput.of(conf, unit);
        } catch (IOException cannotList) {
            // The class will give the error that the job would get, unless it reads its paths in a way of its own.
            return JobInput.unlisted(conf, unit);
        }
    }

    private Optional<String> changeToOwnInput() throws IOException {
        for (Path path : JobInput.paths(conf)) {
            Path own = path.getFileSystem(conf).makeQualified(path);
            for (Change change : skipped) {
                if (change.changesContents() && change.paths().stream().anyMatch(other -> overlap(own, other))) {
                    return Optional.of("The driver would have changed its own input, " + FileNames.show(own) + ": "
                            + change + ".");
                }
            }
        }
        return Optional.empty();
    }

    /** Whether one lies in the other. The input may be a glob, and Hadoop skips hidden names below it. */
    private static boolean overlap(Path input, Path changed) {
        if (!Objects.equals(input.toUri().getScheme(), changed.toUri().getScheme())) {
            return false;
        }
        String[] globs = StringUtils.split(input.toUri().getPath(), '/');
        String[] names = StringUtils.split(changed.toUri().getPath(), '/');
        for (int i = 0; i < names.length; i++) {
            if (i < globs.length ? !matches(globs[i], names[i]) : NameFilter.isHidden(names[i])) {
                return false;
            }
        }
        return true;
    }

    private static boolean matches(String glob, String name) {
        try {
            return glob.equals(name) || new GlobPattern(glob).matches(name);
        } catch (RuntimeException spansSeveralNames) {
            return true;
        }
    }
}
