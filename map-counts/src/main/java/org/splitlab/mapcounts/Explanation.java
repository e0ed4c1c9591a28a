package org.splitlab.mapcounts;

import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;

/**
 * One plan, and why it came out as it did.
 *
 * @param steps the format's rule, with this input's numbers in it
 * @param cuts how each file was cut, for the formats that cut by arithmetic
 * @param settings those that the format reads
 * @param ignored those that were given, and that it doesn't
 * @param warnings what would bite on a cluster
 */
public record Explanation(
        String source,
        Plan plan,
        List<String> steps,
        List<FileCut> cuts,
        List<SettingValue> settings,
        List<SettingValue> ignored,
        List<String> warnings) {

    public static Explanation of(Source source, Plan plan, List<String> steps, List<FileCut> cuts, Configuration conf) {
        return new Explanation(
                source.description(),
                plan,
                steps,
                cuts,
                SettingValue.readBy(plan.format(), conf),
                SettingValue.ignoredBy(plan.format(), conf),
                ClusterWarnings.on(plan, cuts, conf));
    }

    public Explanation withLastStep(String step) {
        List<String> all = Stream.concat(steps.stream(), Stream.of(step)).toList();
        return new Explanation(source, plan, all, cuts, settings, ignored, warnings);
    }
}
