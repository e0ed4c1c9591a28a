package org.splitlab.mapcounts.sources;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.InputException;
import org.splitlab.formats.settings.Defaults;
import org.splitlab.formats.settings.JobSettings;
import org.splitlab.formats.settings.SettingSource;
import org.splitlab.jobs.Causes;
import org.splitlab.mapcounts.Origins;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.Unit;
import org.splitlab.mapcounts.classes.ClassFormat;
import org.splitlab.mapcounts.files.JobInput;
import org.splitlab.messages.Numbers;

/**
 * A {@code job.xml}, or the history server's {@code job_conf.xml}.
 *
 * @param input takes the place of the job's own
 */
public record SavedJob(Path file, @Nullable SourceSpec input) implements SourceSpec {
    /** What tied the job to its cluster and to its one run. Block sizes and replication shape a plan, and so are kept. */
    private static final Pattern OF_THAT_RUN = Pattern.compile("(?!.*block\\.?size$|dfs\\.replication$)"
            + "((fs|dfs|yarn|hadoop|ipc|ha|net)\\..*|tmp(jars|files|archives)"
            + "|mapreduce\\.(framework|application|cluster|jobhistory|jobtracker|client\\.(?!input))\\.?.*"
            + "|mapreduce\\.job\\.(dir|jar|id|working\\.dir|user\\.name|submithost.*|hdfs-servers.*|local\\.dir"
            + "|(cache|classpath|credentials)\\..*))");

    /** Lays the job's settings over the configuration's, but for those that were given for this run. */
    public Loaded read(Configuration today) throws IOException {
        Configuration saved = parse();
        boolean submitted = saved.getRaw(MRJobConfig.MAPREDUCE_JOB_DIR) != null;
        JobConf conf = new JobConf(today);
        for (Map.Entry<String, String> setting : saved) {
            String key = setting.getKey();
            boolean isResult = submitted && key.equals(MRJobConfig.NUM_MAPS);
            if (isResult
                    || Configuration.isDeprecated(key)
                    || OF_THAT_RUN.matcher(key).matches()
                    || Defaults.isGivenForThisRun(today, key)) {
                continue;
            }
            SettingSource original = SettingSource.beforeSaving(saved, key);
            if (original.isGiven()) {
                conf.set(key, setting.getValue(), Origins.saved(original));
            } else if (!setting.getValue().equals(conf.getRaw(key))) {
                SettingSource.setAsDefault(conf, key, setting.getValue());
            }
        }
        // Hadoop decides this as it submits a job, and by the same test.
        conf.setBooleanIfUnset(
                "mapred.mapper.new-api",
                conf.get("mapred.mapper.class") == null && conf.get("mapred.input.format.class") == null);
        return new Loaded(
                this,
                conf,
                submitted ? number(saved, MRJobConfig.NUM_MAPS) : OptionalInt.empty(),
                number(saved, FileInputFormat.NUM_INPUT_FILES),
                submitted && JobSettings.isLocalMode(saved));
    }

    @Override
    public Source open(Configuration conf) throws IOException {
        return read(conf).open();
    }

    @Override
    public boolean namesBlockLocations() {
        return input != null && input.namesBlockLocations();
    }

    private Configuration parse() throws IOException {
        String remedy = " Give a job's job.xml, or the job_conf.xml that the history server keeps.";
        if (!Files.isRegularFile(file)) {
            throw new InputException(file + (Files.exists(file) ? " is not a file." : ": no such file.") + remedy);
        }
        Configuration saved = new Configuration(false);
        try (InputStream in = Files.newInputStream(file)) {
            // The restricted parser follows no XInclude and no entity.
            saved.addResource(in, "job.xml", true);
            if (saved.getPropsWithPrefix("mapreduce.").isEmpty()
                    && saved.getPropsWithPrefix("mapred.").isEmpty()) {
                throw new InputException(file + " holds no MapReduce setting." + remedy);
            }
        } catch (RuntimeException e) {
            throw new InputException(file + " is not a Hadoop configuration in XML, or is damaged." + remedy, e);
        }
        return saved;
    }

    private static OptionalInt number(Configuration saved, String key) {
        int number = NumberUtils.toInt(saved.getTrimmed(key), -1);
        return number < 0 ? OptionalInt.empty() : OptionalInt.of(number);
    }

    /**
     * A saved job that has been read.
     *
     * @param maps that it got; empty if it was saved before submission
     * @param inputFiles that it found then. Hadoop's combine formats don't save that
     */
    public record Loaded(SavedJob spec, JobConf conf, OptionalInt maps, OptionalInt inputFiles, boolean ranLocally)
            implements UserJob {
        @Override
        public ClassFormat format() throws IOException {
            return ClassFormat.ofJob(conf, ranLocally && !Defaults.isGivenForThisRun(conf, MRJobConfig.NUM_MAPS));
        }

        @Override
        public Source open() throws IOException {
            if (spec.input != null) {
                return spec.input.open(conf);
            }
            Unit unit = JobInput.paths(conf).isEmpty() ? format().unit() : Unit.BYTES;
            try {
                return JobInput.of(conf, unit);
            } catch (IOException | IllegalArgumentException e) {
                String had = maps.isEmpty() ? "" : " It had " + Numbers.count(maps.getAsInt(), "map") + ".";
                throw new InputException(
                        "The saved job's input is gone, or can't be reached from here. "
                                + Causes.describe(e).replaceFirst("\\.?$", ".") + had
                                + " Name another input beside the job: real paths, a listing or simulated files.",
                        e);
            }
        }

        /** Says so if the job's own input has another number of files today. */
        public Optional<String> inputChange(Source source) {
            // Hadoop counts after a path filter, and under MultipleInputs not at all.
            if (inputFiles.isEmpty()
                    || !(source instanceof JobInput today && today.hasPaths())
                    || conf.get(FileInputFormat.PATHFILTER_CLASS) != null) {
                return Optional.empty();
            }
            int files = today.listed().listing().listStatus(conf).size();
            return files == inputFiles.getAsInt()
                    ? Optional.empty()
                    : Optional.of("The input has changed: the saved job had "
                            + Numbers.count(inputFiles.getAsInt(), "file") + ", and today it has "
                            + Numbers.grouped(files) + ".");
        }
    }
}
