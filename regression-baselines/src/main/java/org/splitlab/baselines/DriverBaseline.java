package org.splitlab.baselines;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.NavigableMap;
import org.jspecify.annotations.Nullable;
import org.splitlab.baselines.Baseline.Input;
import org.splitlab.baselines.Baseline.SavedPlan;
import org.splitlab.baselines.output.JobOutput;

/**
 * The baseline of a user's driver, which version 2 added. It is a stored format, under the same rules as {@link Baseline}.
 *
 * @param input the files at the input paths
 * @param inputPaths what the jobs read, but for temporary files
 * @param jobs in the order of submission
 */
public record DriverBaseline(
        String about,
        SavedDriver driver,
        Input input,
        List<String> inputPaths,
        List<JobResult> jobs,
        NavigableMap<String, String> recordedWith,
        int version)
        implements AnyBaseline {
    /**
     * How to run it again. Local paths are relative to the baseline.
     *
     * @param arguments with the placeholders of {@link PortableArguments}
     * @param counterGroups the groups of counters that are saved beside the record counters
     * @param defaults what would otherwise depend on the checking machine; they override its site files
     * @param directory the working directory
     * @param examples whether the output's records are kept, to name those that change
     * @param main null for the jar's Main-Class or first argument
     * @param settings those that were given beside the arguments
     */
    public record SavedDriver(
            List<String> arguments,
            List<String> counterGroups,
            NavigableMap<String, String> defaults,
            String directory,
            boolean examples,
            String jar,
            @JsonSetter(nulls = Nulls.SET) @Nullable String main,
            NavigableMap<String, String> settings,
            long timeoutSeconds) {}

    /** One job that the driver submitted. */
    public record JobResult(
            NavigableMap<String, Long> counters, String name, JobOutput output, SavedPlan plan, int reduces) {}
}
