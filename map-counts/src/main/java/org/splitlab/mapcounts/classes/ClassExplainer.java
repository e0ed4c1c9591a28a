package org.splitlab.mapcounts.classes;

import static org.splitlab.mapcounts.Step.note;
import static org.splitlab.mapcounts.Value.count;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.splitlab.mapcounts.ClusterWarnings;
import org.splitlab.mapcounts.Explanation;
import org.splitlab.mapcounts.FileParts;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.SettingValue;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.SplitChunk;
import org.splitlab.mapcounts.Step;
import org.splitlab.mapcounts.files.FileFormat;
import org.splitlab.mapcounts.files.JobInput;
import org.splitlab.mapcounts.files.Splits;

/** Explains a class's plan. The arithmetic of its rule is shown only if the rule, on its own, makes the same splits. */
record ClassExplainer(Optional<Rule> rule, GetSplitsCall call, Plan plan) {
    Explanation explain(Source source, Configuration conf) throws IOException {
        List<SettingValue> read = call.settingsRead();
        List<Step> steps = new ArrayList<>(
                rule.map(Rule::steps).orElse(List.of(note("It inherits no built-in rule: its getSplits is its own."))));
        if (!(source instanceof JobInput)
                && read.stream().noneMatch(setting -> setting.key().equals(FileInputFormat.INPUT_DIR))) {
            steps.add(note("It never asks for its input paths, so the files that you named play no part."));
        }
        call.sizes()
                .forEach(size -> steps.add(note(call.passesOn(size) ? size.describeAsPassedOn() : size.describe())));

        Optional<Explanation> byRule = byRule(source, conf);
        Optional<Explanation> agreed =
                byRule.filter(other -> sizes(other.plan()).equals(sizes(plan)));
        if (agreed.isPresent()) {
            steps.addAll(agreed.get().steps());
        } else {
            byRule.ifPresent(other -> steps.addAll(disagreement(other)));
            steps.add(Splits.mapsPerFile(plan));
        }

        Plan shown = agreed.map(other -> withPassesOf(other.plan())).orElse(plan);
        List<FileParts> files = agreed.map(Explanation::files).orElse(List.of());
        List<SettingValue> settings = new ArrayList<>(read);
        call.sizes().stream().filter(size -> !size.isFloor()).forEach(size -> settings.add(size.asSetting()));
        return new Explanation(
                shown,
                steps,
                files,
                settings,
                SettingValue.ignored(read, conf),
                ClusterWarnings.on(shown, files, conf));
    }

    private Optional<Explanation> byRule(Source source, Configuration conf) throws IOException {
        if (!(rule.map(Rule::format).orElse(null) instanceof FileFormat format) || !JobInput.hasFiles(source)) {
            return Optional.empty();
        }
        JobConf inEffect = call.inEffect(conf);
        format.setDefaultsOfOwnJob(inEffect);
        try {
            return Optional.of(format.explain(source.takenForText(), inEffect));
        } catch (PlanningException ruleFails) {
            return Optional.empty();
        }
    }

    private List<Step> disagreement(Explanation byRule) {
        int maps = byRule.plan().maps();
        Step differs = note(
                "The rule alone would make " + (maps == plan.maps() ? "other splits" : "{}")
                        + " of this input, so its arithmetic is not shown.",
                count(maps, "map"));
        Set<LocatedFileStatus> unsplittable = byRule.files().stream()
                .filter(file -> !file.splittable())
                .map(FileParts::file)
                .collect(Collectors.toSet());
        return plan.splits().stream()
                .flatMap(split -> split.chunks().stream())
                .filter(chunk -> chunk.offset() > 0 && unsplittable.contains(chunk.file()))
                .findFirst()
                .map(chunk -> List.of(
                        differs,
                        note("It splits " + chunk.path() + ", which its codec can read only from the start. "
                                + "isSplitable should be false for such a file.")))
                .orElse(List.of(differs));
    }

    private static List<Long> sizes(Plan plan) {
        return plan.splits().stream().map(Split::size).sorted().toList();
    }

    /** Only the built-in format can tell which pass made a split. */
    private Plan withPassesOf(Plan byRule) {
        boolean same = chunks(byRule).equals(chunks(plan));
        return same && byRule.isPackedInPasses()
                ? new Plan(plan.format(), byRule.splits(), plan.coverage(), plan.localShare(), plan.planningTime())
                : plan;
    }

    private static List<List<SplitChunk>> chunks(Plan plan) {
        return plan.splits().stream().map(Split::chunks).toList();
    }
}
