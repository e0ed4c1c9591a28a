package org.splitlab.labs.course;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.mapcounts.Explanation;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.PlanSummary;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Source;
import org.splitlab.messages.ByteSize;

/** Asks for one figure of one plan: by default, its number of maps. It gives both the student's command and the key. */
final class Planning implements Experiment {
    private final Format format;
    private final LabInput input;
    private final StringBuilder flags = new StringBuilder();
    private final Map<Setting, Long> settings = new HashMap<>();
    private ToLongFunction<Plan> figure = Plan::maps;
    private boolean run;

    Planning(Format format, LabInput input) {
        this.format = format;
        this.input = input;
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
        flags.append(" ").append(flag);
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
        String arguments = input.arguments() + " --format " + format.label() + flags;
        String explain = "splitlab explain " + arguments;
        return run ? List.of(explain, "splitlab compare " + arguments + " --run") : List.of(explain);
    }

    @Override
    public Key solve(Path directory, Configuration base, Function<Explanation, List<String>> wording)
            throws IOException {
        Configuration conf = new Configuration(base);
        settings.forEach((setting, value) -> conf.setLong(setting.key(), value));
        try (Source source = input.spec().apply(directory).open(conf)) {
            Explanation explanation = format.explain(source, conf);
            List<String> working = wording.apply(explanation).stream()
                    .map(line -> line.replace(directory + "/", ""))
                    .toList();
            return new Key(figure.applyAsLong(explanation.plan()), working);
        }
    }

    static long largestSplit(Plan plan) {
        return PlanSummary.of(plan).largest();
    }
}
