package org.splitlab.labs.course;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.mapcounts.Explanation;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.PlanSummary;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.sources.SourceOptions;
import org.splitlab.messages.ByteSize;

/** One figure of one plan: its number of maps, unless told otherwise. The student's command and the key both come from here. */
final class Planning implements Experiment {
    private static final int FILES_SHOWN = 3;
    private static final int TERMS_SHOWN = 6;
    private static final int SPLITS_SHOWN = 12;

    private final Format format;
    private final String source;
    private final List<String> flags = new ArrayList<>();
    private final Map<Setting, Long> settings = new HashMap<>();
    private ToLongFunction<Plan> figure = Plan::maps;
    private boolean run;

    /** The source is written as on the command line. */
    Planning(Format format, String source) {
        this.format = format;
        this.source = source;
    }

    Planning maps(int maps) {
        return set(Setting.JOB_MAPS, maps, "--maps " + maps);
    }

    Planning maxSize(String size) {
        return set(Setting.MAX_SIZE, ByteSize.parse(size), "--max-split-size " + size);
    }

    Planning minSize(String size) {
        return set(Setting.MIN_SIZE, ByteSize.parse(size), "--min-split-size " + size);
    }

    Planning define(Setting setting, long value) {
        return set(setting, value, "-D " + setting.key() + "=" + value);
    }

    private Planning set(Setting setting, long value, String flag) {
        settings.put(setting, value);
        flags.add(flag);
        return this;
    }

    Planning asking(ToLongFunction<Plan> figure) {
        this.figure = figure;
        return this;
    }

    /** The student also runs the job, and sees that Hadoop launches what was planned. */
    Planning andRun() {
        run = true;
        return this;
    }

    @Override
    public List<String> commands() {
        String arguments = Stream.concat(Stream.of(source, "--format", format.label()), flags.stream())
                .collect(joining(" "));
        String explain = "splitlab explain " + arguments;
        return run ? List.of(explain, "splitlab compare " + arguments + " --run") : List.of(explain);
    }

    @Override
    public Key solve(Path directory, Configuration base) throws IOException {
        Configuration conf = new Configuration(base);
        settings.forEach((setting, value) -> conf.setLong(setting.key(), value));
        String[] words = Stream.of(source.split(" "))
                .map(word -> word.replace(HERE, directory + "/"))
                .toArray(String[]::new);
        try (Source opened = SourceOptions.parse(words).open(conf)) {
            Explanation explanation = opened.explain(format, conf);
            List<String> working = workingOf(explanation).stream()
                    .map(line -> line.replace(directory + "/", ""))
                    .toList();
            return new Key(figure.applyAsLong(explanation.plan()), working);
        }
    }

    private List<String> workingOf(Explanation explanation) {
        List<String> working = new ArrayList<>(explanation.steps());
        explanation.cuts().stream()
                .filter(cut -> format != Format.COMBINE && (cut.count() > 1 || !cut.splittable()))
                .limit(FILES_SHOWN)
                .forEach(cut ->
                        working.add(cut.path() + ": " + cut.arithmetic(TERMS_SHOWN) + " (" + cut.reason() + ")"));
        Plan plan = explanation.plan();
        if (plan.maps() <= SPLITS_SHOWN) {
            working.add(plan.splits().stream()
                    .map(split -> format.unit().show(split.size()))
                    .collect(joining(", ", "The splits: ", "")));
        }
        working.addAll(plan.coverage().flags());
        return working;
    }

    static long largestSplit(Plan plan) {
        return PlanSummary.of(plan).largest();
    }
}
