package org.splitlab.baselines;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.splitlab.baselines.DriverBaseline.JobResult;
import org.splitlab.baselines.DriverBaseline.SavedDriver;
import org.splitlab.baselines.Finding.Kind;
import org.splitlab.baselines.process.DriverProcess;
import org.splitlab.baselines.process.ObservedJob;
import org.splitlab.baselines.process.Report;
import org.splitlab.formats.InputException;
import org.splitlab.messages.Numbers;

/**
 * Runs a baseline's driver again, and compares.
 *
 * @param file where the baseline is kept
 * @param machine this machine's configuration, whose {@code -D} settings override the recorded ones
 */
public record DriverChecker(Path file, Configuration machine, DriverProcess process, Consumer<String> notices) {
    /** Each component that is given replaces the recorded one, in this run only. */
    public record Overrides(
            @Nullable Path jar,
            @Nullable String mainClass,
            @Nullable Duration timeout) {
        SavedDriver applyTo(SavedDriver saved) {
            return new SavedDriver(
                    saved.arguments(),
                    saved.counterGroups(),
                    saved.defaults(),
                    saved.directory(),
                    saved.examples(),
                    jar == null ? saved.jar() : jar.toAbsolutePath().toString(),
                    mainClass == null ? saved.main() : mainClass,
                    saved.settings(),
                    timeout == null ? saved.timeoutSeconds() : timeout.toSeconds());
        }
    }

    /** Returns a finding for the input, and for each job's output, plan and counters, most serious first. */
    public List<Finding> check(DriverBaseline baseline, Overrides overrides) throws IOException, InterruptedException {
        Checker.noteVersions(baseline, notices);
        DriverRunner runner = new DriverRunner(new PortablePaths(file, machine), machine, process, notices);
        SavedDriver driver = overrides.applyTo(baseline.driver());
        try {
            JobFingerprints fingerprints = runner.fingerprints(driver);
            Report report = runner.run(driver, baseline.inputPaths(), System.getenv());
            Finding input =
                    Finding.of(baseline.input(), fingerprints.input(inputPaths(baseline, report, fingerprints)));
            if (report.failure() != null && report.jobFailure().isEmpty()) {
                if (!input.differs()) {
                    throw new InputException(report.failure());
                }
                notices.accept(report.failure());
                return List.of(input);
            }
            List<Finding> findings = new ArrayList<>(List.of(input));
            findings.addAll(compare(baseline, report, fingerprints));
            findings.sort(Comparator.comparing(Finding::kind));
            return findings;
        } catch (IllegalArgumentException e) {
            throw new InputException(
                    file + " holds a value that can't be used. " + e.getMessage()
                            + ". Restore the baseline, or record it again.",
                    e);
        }
    }

    /** What the jobs read now. A run that lacks a job has not shown all that it would read, so the recorded paths count too. */
    private static List<String> inputPaths(DriverBaseline baseline, Report report, JobFingerprints fingerprints)
            throws IOException {
        boolean lacksJob = report.jobs().size() < baseline.jobs().size();
        List<String> paths = new ArrayList<>(fingerprints.inputPaths(report.jobs()));
        for (String recorded : baseline.inputPaths()) {
            if (paths.remove(fingerprints.savedNow(recorded)) || lacksJob) {
                paths.add(recorded);
            }
        }
        return paths;
    }

    private static List<Finding> compare(DriverBaseline baseline, Report report, JobFingerprints fingerprints)
            throws IOException {
        List<Finding> findings = new ArrayList<>();
        List<ObservedJob> jobs = inRecordedOrder(report.jobs(), baseline.jobs());
        for (int i = 0; i < baseline.jobs().size(); i++) {
            JobFindings job = new JobFindings("job " + (i + 1), baseline.jobs().get(i));
            if (i >= jobs.size()) {
                findings.add(job.noOutput("the driver didn't submit this job"));
            } else if (jobs.get(i).output() == null) {
                findings.add(
                        job.noOutput(Optional.ofNullable(jobs.get(i).failure()).orElse("it didn't end")));
            } else {
                JobResult now =
                        fingerprints.result(jobs.get(i), baseline.driver().counterGroups());
                findings.addAll(List.of(job.output(now), job.plan(now), job.counters(now)));
            }
        }
        if (jobs.size() > baseline.jobs().size()) {
            List<String> lines = new ArrayList<>(
                    List.of("was " + Numbers.count(baseline.jobs().size(), "job") + "; is " + jobs.size()));
            report.jobFailure()
                    .ifPresent(failure -> lines.addAll(failure.lines().toList()));
            findings.add(new Finding(Kind.OUTPUT, "the driver", lines));
        }
        return findings;
    }

    /** Jobs that run at once are submitted in any order, so they are matched by name where the names allow it. */
    private static List<ObservedJob> inRecordedOrder(List<ObservedJob> jobs, List<JobResult> recorded) {
        List<String> names = recorded.stream().map(JobResult::name).toList();
        List<ObservedJob> byName = jobs.stream()
                .sorted(Comparator.comparing(job -> names.indexOf(job.name())))
                .toList();
        return byName.stream().map(ObservedJob::name).toList().equals(names) ? byName : jobs;
    }
}
