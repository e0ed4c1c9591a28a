package org.splitlab.mapcounts;

import java.io.IOException;
import java.util.List;
import java.util.Map;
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

    /** The same with the idle maps among them, at little more cost. */
    default MapTotals countWorkingMaps(Source source, Configuration conf) throws IOException {
        return new MapTotals(countMaps(source, conf), 0);
    }

    /** The part of the source that it plans. Where files of several kinds are mixed, that is one kind. */
    default Source partOf(Source source) {
        return source;
    }

    /** Whether the source is known to hold something that it reads. A source with no files passes for text. */
    default boolean suits(Source source) {
        return unit() == source.unit();
    }

    /** The settings that its plan of this source takes for given, and that a job must therefore set. */
    default Map<String, String> impliedSettings(Source source, Configuration conf) {
        return Map.of();
    }

    /** A sentence for each thing that its plan takes for given, and that no setting of a job can give. */
    default List<String> assumptions(Source source, Configuration conf) throws IOException {
        return List.of();
    }

    /** Whether it is an InputFormat that a job can name and {@link #run}. Spark and Tez are only modelled. */
    default boolean isInputFormat() {
        return true;
    }

    /** What it calls the task that reads one split. */
    default String taskNoun() {
        return "map";
    }

    Explanation explain(Source source, Configuration conf) throws IOException;

    /** Runs the job that all formats are compared on: a count of words or of records, or a hash of each row. */
    Run run(Source source, Configuration conf, JobProgress progress) throws IOException, InterruptedException;

    /** Where to search for settings that give the wanted number of maps, the simplest first. */
    List<SearchRange> searchRanges(long inputSize, int wantedMaps);

    /** The same, for a format whose cure depends on more than the size of its {@link #partOf part} of the input. */
    default List<SearchRange> searchRanges(Source input, int wantedMaps) {
        return searchRanges(input.size(), wantedMaps);
    }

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

    /** Whether it gives this input one map, so that the job can run in its application master. */
    default boolean plansForUber(Source input, long work, Configuration conf) throws IOException {
        return false;
    }

    /** Sets what holds when a user's own job has this InputFormat, where that differs from splitlab's jobs. */
    default void setDefaultsOfOwnJob(Configuration conf) {}
}
