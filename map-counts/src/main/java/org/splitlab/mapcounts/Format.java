package org.splitlab.mapcounts;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.jobs.JobProgress;

/**
 * A way to split an input: as a rule, one InputFormat. To add one, extend {@code FileFormat} or {@code TableFormat},
 * and name the class in {@code META-INF/services/org.splitlab.mapcounts.Format}. An instance holds no state, is given
 * only sources of its {@link #unit}, and leaves their configuration as it is.
 */
public interface Format {
    /** The name that users call it by, such as {@code text-old}. */
    String label();

    /** The full name of the class whose {@code getSplits} makes the plan. */
    String className();

    /** What its splits are measured in, which also says whether it reads files or a table. */
    Unit unit();

    /** The settings that can change its number of maps. */
    List<Setting> settings();

    default boolean reads(Setting setting) {
        return settings().stream().anyMatch(own -> own.key().equals(setting.key()));
    }

    /** Throws {@link PlanningException} if the format fails on this input, or would pass the {@link Limits}. */
    Plan plan(Source source, Configuration conf) throws IOException;

    /** The size of {@link #plan}, without the work of measuring each split. */
    int countMaps(Source source, Configuration conf) throws IOException;

    Explanation explain(Source source, Configuration conf) throws IOException;

    /** Runs the job that all formats are compared on: a word count for files, a hash of each row for a table. */
    Run run(Source source, Configuration conf, JobProgress progress) throws IOException, InterruptedException;

    /** Where to search for settings that give the wanted number of maps, the simplest first. */
    List<SearchRange> searchRanges(long inputSize, int wantedMaps);

    /** Completes "It can't make so few maps". */
    default String whyNoFewerMaps() {
        return "No setting gives fewer.";
    }

    /** Completes "It can't make so many maps". */
    default String whyNoMoreMaps() {
        return "No setting gives more.";
    }

    /** Whether some values of its settings make it leave input out, so that tuning must check each plan. */
    default boolean losesInputUnderSomeSettings() {
        return false;
    }

    /** Whether it is planned when the user names no format. */
    default boolean isPlannedByDefault() {
        return true;
    }

    /** Sets what holds when a user's own job has this InputFormat, where that differs from splitlab's jobs. */
    default void setDefaultsOfOwnJob(Configuration conf) {}
}
