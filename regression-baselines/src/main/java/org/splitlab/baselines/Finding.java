package org.splitlab.baselines;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.splitlab.baselines.Baseline.Input;
import org.splitlab.baselines.Baseline.SavedOutput;
import org.splitlab.baselines.Baseline.SavedPlan;
import org.splitlab.messages.Numbers;

/**
 * How one thing in a baseline compares with the present.
 *
 * @param format a format's name, or a driver's job as in {@code job 2}; empty for the input
 * @param differences empty if it is the same; otherwise a summary, and then the details
 */
public record Finding(Kind kind, String format, List<String> differences) {
    /** Most serious first: a changed input explains a changed job output, and a plan matters less than either. */
    public enum Kind {
        INPUT,
        OUTPUT,
        PLAN,
        COUNTERS
    }

    public boolean differs() {
        return !differences.isEmpty();
    }

    /** As in {@code input}, {@code job output of text} or {@code output of job 2}. */
    public String subject() {
        return (kind == Kind.OUTPUT && !format.startsWith("job ") ? "job " : "")
                + kind.name().toLowerCase(Locale.ROOT)
                + (format.isEmpty() ? "" : " of " + format);
    }

    static Finding of(Input before, Input now) {
        List<String> lines = new ArrayList<>();
        Set<String> names = new TreeSet<>(before.parts().keySet());
        names.addAll(now.parts().keySet());
        for (String name : names) {
            String was = before.parts().get(name);
            String is = now.parts().get(name);
            if (was == null || is == null) {
                lines.add(was == null ? "added " + name + ": " + is : "removed " + name + ": " + was);
            } else if (!was.equals(is)) {
                lines.add("changed " + name + ": was " + was + "; is " + is);
            }
        }
        if (!before.equals(now)) {
            lines.add(
                    0,
                    lines.isEmpty()
                            ? "its digest differs, in the files' order or beyond those that the baseline lists"
                            : Numbers.count(lines.size(), "difference"));
        }
        return new Finding(Kind.INPUT, "", lines);
    }

    /** @param failure why the job has no output now, if it has none */
    static Finding of(
            String format, @Nullable SavedOutput before, @Nullable SavedOutput now, String unit, String failure) {
        return new Finding(
                Kind.OUTPUT,
                format,
                Objects.equals(before, now)
                        ? List.of()
                        : List.of("was " + show(before, unit, "") + "; is " + show(now, unit, failure)));
    }

    static Finding of(String format, @Nullable SavedPlan before, @Nullable SavedPlan now, String failure) {
        List<String> lines = new ArrayList<>();
        if (before != null && now != null && !before.equals(now)) {
            addMissing("- ", before.splits(), now.splits(), lines);
            addMissing("+ ", now.splits(), before.splits(), lines);
            String where = lines.isEmpty() ? ", beyond the splits that the baseline lists" : "";
            lines.add(
                    0,
                    before.maps() == now.maps()
                            ? "is still " + show(now, "") + ", but its splits differ" + where
                            : "was " + show(before, "") + "; is " + show(now, ""));
        } else if (!Objects.equals(before, now)) {
            lines.add("was " + show(before, "") + "; is " + show(now, failure));
        }
        return new Finding(Kind.PLAN, format, lines);
    }

    private static void addMissing(String sign, List<String> splits, List<String> others, List<String> lines) {
        Set<String> known = new HashSet<>(others);
        splits.stream().filter(split -> !known.contains(split)).forEach(split -> lines.add(sign + split));
    }

    private static String show(@Nullable SavedOutput output, String unit, String failure) {
        return output == null ? failed(failure) : Numbers.count(output.records(), unit) + ", digest " + output.digest();
    }

    private static String show(@Nullable SavedPlan plan, String failure) {
        return plan == null ? failed(failure) : Numbers.count(plan.maps(), "map");
    }

    private static String failed(String failure) {
        return "a failure" + (failure.isEmpty() ? "" : ": " + failure);
    }
}
