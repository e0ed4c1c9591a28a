package org.splitlab.benchmarks.cases;

import java.util.List;

/** A bound on the time of one contestant, as a factor of the time of the fastest of some others. */
public record Target(String subject, Kind kind, double factor, List<String> against) {
    /** Which way the factor points. */
    public enum Kind {
        TIMES_FASTER,
        TIMES_AS_LONG
    }

    static Target faster(String subject, double factor, String... against) {
        return new Target(subject, Kind.TIMES_FASTER, factor, List.of(against));
    }

    static Target within(String subject, double factor, String against) {
        return new Target(subject, Kind.TIMES_AS_LONG, factor, List.of(against));
    }

    public double ratio(double subjectSeconds, double otherSeconds) {
        return kind == Kind.TIMES_FASTER ? otherSeconds / subjectSeconds : subjectSeconds / otherSeconds;
    }

    public boolean isMetBy(double ratio) {
        return kind == Kind.TIMES_FASTER ? ratio >= factor : ratio <= factor;
    }
}
