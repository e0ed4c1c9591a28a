package org.splitlab.mapcounts.classes;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.ClassUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.splitlab.formats.InputException;
import org.splitlab.jobs.JobProgress;
import org.splitlab.mapcounts.Explanation;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Limits;
import org.splitlab.mapcounts.Origins;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.Run;
import org.splitlab.mapcounts.SearchRange;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.Unit;
import org.splitlab.mapcounts.files.ClassInput;
import org.splitlab.mapcounts.files.FileFormat;
import org.splitlab.mapcounts.formats.Formats;
import org.splitlab.userjobs.UserFrames;

/** Any InputFormat of either API. It lists its input itself, and what it reads is known only once it has planned. */
public final class ClassFormat implements Format {
    private final Class<?> type;
    private final Optional<Rule> rule;
    private final boolean oldApi;
    private final boolean localMode;

    private ClassFormat(Class<?> type, boolean oldApi, boolean localMode) {
        this.type = type;
        this.rule = Rule.of(type);
        this.oldApi = oldApi;
        this.localMode = localMode;
    }

    /** Loads the class with the configuration's class loader. A nested class may have a dot in the place of its $. */
    public static ClassFormat named(String className, Configuration conf) throws InputException {
        try {
            Class<?> type = ClassUtils.getClass(conf.getClassLoader(), className, false);
            boolean oldApi = org.apache.hadoop.mapred.InputFormat.class.isAssignableFrom(type);
            if (!oldApi && !InputFormat.class.isAssignableFrom(type)) {
                throw new InputException(className + " is not an InputFormat of either API. Name a class that is.");
            }
            if (Modifier.isAbstract(type.getModifiers())) {
                throw new InputException(className + " is abstract. Name a subclass that a job can use.");
            }
            return new ClassFormat(type, oldApi, false);
        } catch (ClassNotFoundException e) {
            throw new InputException(
                    "The InputFormat " + className + " is not on the class path. Name its jar with -libjars, and "
                            + "check its full name.",
                    e);
        } catch (LinkageError e) {
            throw new InputException("The InputFormat " + className + " can't be loaded.\n" + UserFrames.of(e), e);
        }
    }

    /** The format of a job that has been or is being submitted. In local mode Hadoop sets its requested maps to 1. */
    public static ClassFormat ofJob(JobConf job, boolean localMode) throws InputException {
        ClassFormat format = named(nameIn(job), job);
        // Hadoop's old combine formats are of both APIs.
        boolean oldApi = format.oldApi && !(job.getUseNewMapper() && InputFormat.class.isAssignableFrom(format.type));
        return new ClassFormat(format.type, oldApi, localMode);
    }

    /** The name of the class that a submitted job reads with. */
    public static String nameIn(Configuration job) {
        return job.getBoolean("mapred.mapper.new-api", false)
                ? job.getTrimmed(MRJobConfig.INPUT_FORMAT_CLASS_ATTR, Formats.TEXT.className())
                : job.getTrimmed("mapred.input.format.class", Formats.TEXT_OLD.className());
    }

    @Override
    public String label() {
        return className();
    }

    @Override
    public String className() {
        return type.getName();
    }

    @Override
    public Unit unit() {
        return inherited().map(Format::unit).orElse(Unit.BYTES);
    }

    /** Those of the inherited rule. An {@link Explanation} has the ones that it did read. */
    @Override
    public List<Setting> settings() {
        return inherited().map(Format::settings).orElse(List.of());
    }

    @Override
    public Plan plan(Source source, Configuration conf) throws IOException {
        ClassInput input = new ClassInput(source, conf);
        return measure(call(input), input);
    }

    @Override
    public int countMaps(Source source, Configuration conf) throws IOException {
        return call(new ClassInput(source, conf)).splits().size();
    }

    @Override
    public Explanation explain(Source source, Configuration conf) throws IOException {
        ClassInput input = new ClassInput(source, conf);
        GetSplitsCall call = call(input);
        return new ClassExplainer(rule, call, measure(call, input)).explain(source, conf);
    }

    @Override
    public Run run(Source source, Configuration conf, JobProgress progress) throws IOException, InterruptedException {
        ClassInput input = new ClassInput(source, conf);
        return input.run(this, ClassKind.of(type), call(input).splits(), progress);
    }

    /** Whether it is known to need input paths. */
    public boolean readsFiles() {
        return inherited().filter(FileFormat.class::isInstance).isPresent();
    }

    /** Plans once, to find what can be changed to move the count. */
    public Levers levers(Source source, Configuration conf) throws IOException {
        return new Levers(this, call(new ClassInput(source, conf)), source, conf);
    }

    /** Those of the inherited rule, which the class may not follow. */
    @Override
    public List<SearchRange> searchRanges(long inputSize, int wantedMaps) {
        return inherited()
                .filter(FileFormat.class::isInstance)
                .map(format -> format.searchRanges(inputSize, wantedMaps))
                .orElse(List.of());
    }

    @Override
    public String whyNoFewerMaps() {
        return intact().map(Format::whyNoFewerMaps)
                .filter(why -> !why.equals(Format.super.whyNoFewerMaps()))
                .orElse("No setting that you can give moves its count down.");
    }

    @Override
    public String whyNoMoreMaps() {
        return "No setting that you can give moves its count further up.";
    }

    @Override
    public boolean losesInputUnderSomeSettings() {
        return inherited().filter(Format::losesInputUnderSomeSettings).isPresent();
    }

    @Override
    public String toString() {
        return label();
    }

    private Optional<Format> inherited() {
        return rule.map(Rule::format);
    }

    private Optional<Format> intact() {
        return rule.filter(Rule::isIntact).map(Rule::format);
    }

    private GetSplitsCall call(ClassInput input) throws IOException {
        JobConf conf = input.jobConf(className());
        if (localMode) {
            conf.set(MRJobConfig.NUM_MAPS, "1", Origins.LOCAL_MODE);
        }
        GetSplitsCall call;
        try {
            call = GetSplitsCall.make(type, oldApi, conf, input, intact());
        } finally {
            // Whether or not the class passed the failure on, it is the cause to name.
            input.requireNoneOpened();
        }
        Limits.checkSplits(call.splits().size(), "Give it settings for fewer.");
        return call;
    }

    private Plan measure(GetSplitsCall call, ClassInput input) throws PlanningException {
        List<Split> splits = new ArrayList<>();
        try {
            for (Object split : call.splits()) {
                splits.add(AnySplit.describe(split, input));
            }
        } catch (Exception e) {
            throw new PlanningException("A split of " + className() + " failed.\n" + UserFrames.of(e), e);
        }
        return input.measure(this, inherited(), ClassKind.of(type), splits, call.time());
    }
}
