package org.splitlab.baselines.process;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.splitlab.baselines.output.JobOutput;

/**
 * One job as it ran, with this machine's paths.
 *
 * @param inputPaths qualified; they may be globs. The distributed cache's files are among them
 * @param olderFiles what was at those paths, and older than the run
 * @param counters as {@link RecordCounters} names them
 * @param output null unless the job succeeded
 * @param failure null unless the job failed
 */
public record ObservedJob(
        String name,
        List<String> inputPaths,
        List<String> olderFiles,
        @Nullable String outputDirectory,
        int maps,
        int reduces,
        List<ObservedSplit> splits,
        Map<String, Long> counters,
        @Nullable JobOutput output,
        @Nullable String failure) {
    ObservedJob ended(Map<String, Long> counters, @Nullable JobOutput output, @Nullable String failure) {
        return new ObservedJob(
                name, inputPaths, olderFiles, outputDirectory, maps, reduces, splits, counters, output, failure);
    }

    boolean hasEnded() {
        return output != null || failure != null;
    }
}
