package org.splitlab.mapcounts.classes;

import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.settings.SettingSource;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Origins;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.SettingValue;
import org.splitlab.mapcounts.classes.RecordingConf.Read;
import org.splitlab.mapcounts.files.ClassInput;
import org.splitlab.mapcounts.files.FileFormat;
import org.splitlab.userjobs.UnexpectedExit;
import org.splitlab.userjobs.UserFrames;

/**
 * One call of a class's {@code getSplits}, made as Hadoop's submitter makes it.
 *
 * @param splits of either API
 * @param given the configuration before the class saw it
 * @param seen the one that the class had
 */
record GetSplitsCall(List<?> splits, JobConf given, RecordingConf seen, List<SizeInCode> sizes, Duration time) {
    private static final int LONGEST_VALUE = 200;

    /** {@code follows} is the built-in format whose rule the class leaves as it is, if there is one. */
    static GetSplitsCall make(Class<?> type, boolean oldApi, JobConf given, ClassInput input, Optional<Format> follows)
            throws IOException {
        // Loading the file systems makes every configuration reload, and a copy of ours would then record no more.
        FileSystem.getFileSystemClass("file", null);
        RecordingConf conf = new RecordingConf(given);
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(conf.getClassLoader());
        String failing = type.getName() + " can't be created.";
        UnexpectedExit exit = new UnexpectedExit(
                () -> System.err.println(
                        type.getName()
                                + " called System.exit while it planned. The job's driver would end there too, so have it throw an exception."));
        try {
            Object format = ReflectionUtils.newInstance(type, conf);
            List<SizeInCode> constructed = SizeInCode.of(format, List.of(), Origins.CONSTRUCTOR);
            if (follows.orElse(null) instanceof FileFormat builtIn) {
                JobConf sized = new JobConf(given);
                constructed.forEach(size -> size.applyTo(sized));
                input.check(builtIn, sized);
            }
            failing = "The getSplits of " + type.getName() + " failed.";
            long started = System.nanoTime();
            List<?> splits = oldApi ? oldApiSplits(format, given, conf) : newApiSplits(format, conf);
            Duration time = Duration.ofNanos(System.nanoTime() - started);
            if (splits == null || splits.stream().anyMatch(Objects::isNull)) {
                throw new IOException("It returned null, where Hadoop needs a list of splits.");
            }
            return new GetSplitsCall(splits, given, conf, SizeInCode.of(format, constructed, Origins.CLASS), time);
        } catch (PlanningException refused) {
            throw refused;
        } catch (Exception | Error e) {
            String trace = SecretSettings.hideIn(UserFrames.of(e), conf.reads());
            // The lines of a trace are indented, and a remedy is not.
            boolean hasRemedy = !trace.lines().allMatch(line -> line.startsWith(" "));
            throw new PlanningException(failing + "\n" + trace + (hasRemedy ? "" : "\n" + remedy(e, conf, input)), e);
        } finally {
            exit.close();
            thread.setContextClassLoader(before);
        }
    }

    private static String remedy(Throwable thrown, RecordingConf conf, ClassInput input) {
        List<Read> reads = conf.reads();
        if (input.hasUnreadSubdirectories()
                && reads.stream().anyMatch(read -> read.key().equals(Setting.RECURSIVE.key()))) {
            return "The input has subdirectories. To read them, add -D " + Setting.RECURSIVE.key() + "=true";
        }
        Read last = reads.isEmpty() ? null : reads.get(reads.size() - 1);
        return last != null
                        && last.value() == null
                        && ExceptionUtils.getRootCause(thrown) instanceof NullPointerException
                ? "It had just read '" + last.key() + "', which is not set. Give that with -D, or mend the class."
                : "The job would fail there too. Mend the class, its settings or its input.";
    }

    private static @Nullable List<?> oldApiSplits(Object format, JobConf given, JobConf conf) throws IOException {
        // The request is an argument here, and Hadoop's combine formats drop it.
        int requested = (format instanceof InputFormat ? given : conf).getNumMapTasks();
        Object[] splits = ((org.apache.hadoop.mapred.InputFormat<?, ?>) format).getSplits(conf, requested);
        return splits == null ? null : Arrays.asList(splits);
    }

    /** The submitter passes a {@link Job}, and some formats cast to that. */
    private static @Nullable List<?> newApiSplits(Object format, JobConf conf)
            throws IOException, InterruptedException, IllegalAccessException {
        Job job = Job.getInstance(conf);
        FieldUtils.writeField(job, "conf", conf, true);
        return ((InputFormat<?, ?>) format).getSplits(job);
    }

    /** Hadoop doesn't read a setting that a size in the code replaces. So if it was read, the class passes it on. */
    boolean passesOn(SizeInCode size) {
        return !size.isFloor()
                && seen.reads().stream()
                        .anyMatch(read -> read.key().equals(size.setting().key()));
    }

    /** Each setting that the class read, with the value that it got. */
    List<SettingValue> settingsRead() {
        return seen.reads().stream().map(this::asSetting).toList();
    }

    private SettingValue asSetting(Read read) {
        String key = read.key();
        if (read.value() == null) {
            String fallback = Setting.builtIn(key)
                    .filter(known -> !known.equals(Setting.JOB_MAPS))
                    .map(Setting::whenUnset)
                    .or(() -> seen.fallback(key).map(value -> SecretSettings.shown(key, value)))
                    .orElse("(not set)");
            return new SettingValue(key, fallback, new SettingSource(SettingSource.Kind.DEFAULT, ""));
        }
        SettingSource origin = read.setByClass()
                ? new SettingSource(SettingSource.Kind.PROGRAM, Origins.CLASS)
                : SettingSource.of(given, key);
        String value = read.setByClass() ? read.value() : given.get(key, read.value());
        return new SettingValue(key, StringUtils.abbreviate(SecretSettings.shown(key, value), LONGEST_VALUE), origin);
    }

    /** The configuration under which the inherited rule has the class's own values. */
    JobConf inEffect(Configuration base) {
        JobConf conf = new JobConf(base);
        for (Read read : seen.reads()) {
            if (read.value() != null) {
                conf.set(read.key(), read.value());
            }
        }
        sizes.forEach(size -> size.applyTo(conf));
        return conf;
    }
}
