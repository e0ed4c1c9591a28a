package org.splitlab.baselines.process;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a driver did.
 *
 * @param jobs in the order of submission
 * @param failure why the driver didn't end well, with the remedy
 * @param position the user's stack frames that were running when the process ended
 */
public record Report(
        List<ObservedJob> jobs,
        List<String> notices,
        @Nullable String failure,
        List<String> position) {
    /** What went wrong in the first job that failed. */
    public Optional<String> jobFailure() {
        return jobs.stream()
                .filter(job -> job.failure() != null)
                .map(job -> "Job " + (jobs.indexOf(job) + 1) + " failed. " + job.failure())
                .findFirst();
    }

    Report failedWith(String cause) {
        return new Report(jobs, notices, cause, position);
    }
}
