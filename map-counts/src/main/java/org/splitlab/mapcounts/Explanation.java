package org.splitlab.mapcounts;

import java.util.List;
import org.apache.hadoop.conf.Configuration;

/**
 * One plan, and why it came out as it did.
 *
 * @param steps the format's rule, with this input's numbers in it
 * @param files how each is split; where the format has no formula for that, only those that aren't splittable
 * @param settings those that the format reads
 * @param ignored those that were given, and that it doesn't read
 */
public record Explanation(
        Plan plan,
        List<Step> steps,
        List<FileParts> files,
        List<SettingValue> settings,
        List<SettingValue> ignored,
        ClusterWarnings warnings) {

    public static Explanation of(Plan plan, List<Step> steps, List<FileParts> files, Configuration conf) {
        List<SettingValue> read = SettingValue.readBy(plan.format(), conf);
        return new Explanation(
                plan, steps, files, read, SettingValue.ignored(read, conf), ClusterWarnings.on(plan, files, conf));
    }
}
