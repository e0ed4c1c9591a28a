package org.splitlab.cli.plans;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.settings.Defaults;
import org.splitlab.formats.settings.SettingSource;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.classes.ClassFormat;
import org.splitlab.mapcounts.formats.Formats;
import org.splitlab.messages.Numbers;
import org.splitlab.messages.UsageException;

/**
 * What {@code -D} or {@code -conf} says about one particular job.
 *
 * @param inputFormat the name of its class
 * @param known the format that is that class
 * @param submittedMaps present if the configuration was saved after submission, as a job_conf.xml is
 */
public record ConfiguredJob(
        Configuration conf, @Nullable String inputFormat, Optional<Format> known, OptionalInt submittedMaps) {
    private static final String NEW_API_FORMAT = MRJobConfig.INPUT_FORMAT_CLASS_ATTR;
    private static final String OLD_API_FORMAT = "mapred.input.format.class";
    private static final String DEFAULT_MAPS = "2";

    /** For a job that comes from elsewhere. */
    static ConfiguredJob none(Configuration conf) {
        return new ConfiguredJob(conf, null, Optional.empty(), OptionalInt.empty());
    }

    /** Takes the job's InputFormat and its resulting number of maps out of the configuration. Refuses a path filter. */
    public static ConfiguredJob takeFrom(Configuration conf) {
        refusePathFilter(conf);
        return readFrom(conf);
    }

    static boolean hasPathFilter(Configuration conf) {
        return !conf.getTrimmed(FileInputFormat.PATHFILTER_CLASS, "").isEmpty();
    }

    static void refusePathFilter(Configuration conf) {
        if (hasPathFilter(conf)) {
            throw new UsageException("The built-in formats don't apply " + FileInputFormat.PATHFILTER_CLASS
                    + ". Give --format the InputFormat's class name, or give that setting an empty value and name "
                    + "the files with a glob.");
        }
    }

    static ConfiguredJob readFrom(Configuration conf) {
        if (!hasPathFilter(conf)) {
            conf.unset(FileInputFormat.PATHFILTER_CLASS);
        }
        SettingSource savedIn = SettingSource.of(conf, MRJobConfig.MAPREDUCE_JOB_DIR);
        OptionalInt maps = OptionalInt.empty();
        // The submitter overwrites the requested number of maps with the number of splits.
        if (savedIn.isGiven() && savedIn.equals(SettingSource.of(conf, MRJobConfig.NUM_MAPS))) {
            maps = OptionalInt.of(conf.getInt(MRJobConfig.NUM_MAPS, 0));
            SettingSource.setAsDefault(conf, MRJobConfig.NUM_MAPS, DEFAULT_MAPS);
        }
        String className = savedIn.isGiven() ? ClassFormat.nameIn(conf) : givenFormat(conf);
        conf.unset(NEW_API_FORMAT);
        conf.unset(OLD_API_FORMAT);
        Optional<Format> known = Optional.ofNullable(className).flatMap(name -> Formats.ofClass(name, conf));
        known.ifPresent(format -> format.setDefaultsOfOwnJob(conf));
        return new ConfiguredJob(conf, className, known, maps);
    }

    private static @Nullable String givenFormat(Configuration conf) {
        for (String key : List.of(NEW_API_FORMAT, OLD_API_FORMAT)) {
            if (Defaults.isGivenForThisRun(conf, key)) {
                return conf.getTrimmed(key);
            }
        }
        return null;
    }

    /** The job's own format, if it names one. */
    public Optional<Format> format() {
        return known.or(() -> Optional.ofNullable(inputFormat).map(name -> Formats.named(name, conf)));
    }

    /** The job's class, if it is none of the built-in formats and is on the class path. */
    List<Format> ownClass() {
        return inputFormat == null
                        || known.isPresent()
                        || conf.getResource(inputFormat.replace('.', '/') + ".class") == null
                ? List.of()
                : List.of(Formats.named(inputFormat, conf));
    }

    /** Refuses a format whose plan depends on the number of maps that the submitted job asked for. */
    public void requireMapsAskedFor(Format format, Configuration conf) {
        if (submittedMaps.isPresent()
                && format.reads(Setting.JOB_MAPS)
                && !Defaults.isGiven(conf, MRJobConfig.NUM_MAPS)) {
            throw new UsageException(
                    format.label() + " depends on the requested number of maps, and Hadoop overwrote that "
                            + "with the number that the job got, " + submittedMaps.getAsInt()
                            + ". Add --maps with the job's request, which is " + DEFAULT_MAPS + " by default.");
        }
    }

    /** For a command that plans formats of its own choice. */
    public List<String> notices() {
        if (inputFormat == null) {
            return List.of();
        }
        String format =
                "The job's own InputFormat is " + known.map(Format::label).orElse(inputFormat) + ".";
        return submittedMaps.isEmpty()
                ? List.of(format)
                : List.of(
                        format,
                        "The saved " + MRJobConfig.NUM_MAPS + ", " + submittedMaps.getAsInt()
                                + ", is the job's result and not its request, so it is ignored.");
    }

    /** Says whether a plan of the job's own format has as many maps as the job had. */
    Optional<String> compareWith(Plan plan) {
        if (submittedMaps.isEmpty() || !plan.format().className().equals(inputFormat)) {
            return Optional.empty();
        }
        String had = "The saved job had " + Numbers.count(submittedMaps.getAsInt(), "map");
        return Optional.of(
                plan.maps() == submittedMaps.getAsInt()
                        ? had + " too."
                        : had + ", so this is NOT its plan: its input, settings or cluster differed.");
    }
}
