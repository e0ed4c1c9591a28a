package org.splitlab.mapcounts.classes;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.lang3.ClassUtils;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Step;
import org.splitlab.mapcounts.formats.Formats;

/**
 * The built-in rule that a class inherits.
 *
 * @param base the superclass that has the rule
 * @param format the built-in format that follows it
 * @param overrides from each method of the rule that is overridden to the class that does so
 */
record Rule(Class<?> base, Format format, Map<String, Class<?>> overrides) {
    private static final String NEW_API = "org.apache.hadoop.mapreduce.lib.";
    private static final String OLD_API = "org.apache.hadoop.mapred.";
    /** By name, since a job's jar may have its own copy of our classes. */
    private static final Map<String, Format> BY_BASE = Map.ofEntries(
            Map.entry(NEW_API + "input.FileInputFormat", Formats.TEXT),
            Map.entry(NEW_API + "input.CombineFileInputFormat", Formats.COMBINE),
            Map.entry(NEW_API + "input.NLineInputFormat", Formats.NLINE),
            Map.entry(NEW_API + "db.DBInputFormat", Formats.DB_OFFSET),
            Map.entry(NEW_API + "db.DataDrivenDBInputFormat", Formats.DB_MINMAX),
            Map.entry(OLD_API + "FileInputFormat", Formats.TEXT_OLD),
            Map.entry(OLD_API + "MultiFileInputFormat", Formats.MULTIFILE_OLD),
            Map.entry(OLD_API + "lib.CombineFileInputFormat", Formats.COMBINE),
            Map.entry(OLD_API + "lib.NLineInputFormat", Formats.NLINE),
            Map.entry(OLD_API + "lib.db.DBInputFormat", Formats.DB_OFFSET),
            Map.entry(Formats.COMBINE_BALANCED.className(), Formats.COMBINE_BALANCED),
            Map.entry(Formats.DB_BALANCED.className(), Formats.DB_BALANCED));

    private static final Set<String> METHODS = Set.of("getSplits", "isSplitable", "listStatus", "computeSplitSize");

    static Optional<Rule> of(Class<?> type) {
        Map<String, Class<?>> overrides = new TreeMap<>();
        for (Class<?> next : ClassUtils.hierarchy(type)) {
            Format format = BY_BASE.get(next.getName());
            if (format != null) {
                return Optional.of(new Rule(next, format, overrides));
            }
            for (Method method : next.getDeclaredMethods()) {
                if (METHODS.contains(method.getName()) && !method.isSynthetic()) {
                    overrides.putIfAbsent(method.getName(), next);
                }
            }
        }
        return Optional.empty();
    }

    /** Whether only the user's settings and Hadoop's code decide the splits. */
    boolean isIntact() {
        return overrides.entrySet().stream()
                .allMatch(override -> override.getKey().equals("isSplitable")
                        && override.getValue().getName().startsWith("org.apache.hadoop.map"));
    }

    List<Step> steps() {
        List<Step> steps = new ArrayList<>();
        steps.add(Step.note("It inherits the rule of " + base.getName() + ", as " + format.label() + " does."));
        overrides.forEach((method, type) -> steps.add(Step.note(type.getSimpleName() + " overrides " + method + ".")));
        return steps;
    }
}
