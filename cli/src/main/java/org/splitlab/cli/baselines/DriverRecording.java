package org.splitlab.cli.baselines;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.baselines.DriverBaseline;
import org.splitlab.baselines.DriverBaseline.JobResult;
import org.splitlab.baselines.DriverRecorder;
import org.splitlab.cli.Invocation;
import org.splitlab.cli.ProgressDisplay;
import org.splitlab.messages.Numbers;
import org.splitlab.messages.UsageException;
import org.splitlab.userjobs.Program;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The part of {@code baseline record} that is for a driver, as a picocli mixin. */
final class DriverRecording {
    @Mixin
    private TimeoutOption timeout = new TimeoutOption();

    @Option(
            names = "--counters",
            split = ",",
            paramLabel = "GROUP",
            description = "Also save these groups of the driver's counters.")
    private List<String> counterGroups = new ArrayList<>();

    @Option(names = "--no-examples", description = "Keep none of the driver's records. A check can then name none.")
    private boolean noExamples;

    @Option(
            names = "--in-place",
            description = "Let a driver without {output} write where it likes, in each check too.")
    private boolean inPlace;

    record Result(String baseline, List<Job> jobs) {}

    record Job(String name, int maps, int reduces, long records, String answer) {}

    void refuseIfGiven() {
        if (timeout.given().isPresent() || !counterGroups.isEmpty() || noExamples || inPlace) {
            throw new UsageException("--timeout, --counters, --no-examples and --in-place go only with --jar.");
        }
    }

    DriverBaseline record(Path file, Program program, Configuration conf, Invocation invocation)
            throws IOException, InterruptedException {
        try (ProgressDisplay progress = invocation.progress("Recording")) {
            DriverRecorder recorder = new DriverRecorder(
                    file, conf, DriverMain.starter(invocation, progress), invocation.console()::notice);
            if (!inPlace && !recorder.writesToScratch(program)) {
                throw new UsageException("Write {output} in place of the driver's output directory, as in "
                        + "'-- books {output}'. Each check runs the driver again, and would otherwise replace or trip "
                        + "over real output. If it takes no such argument, add --in-place.");
            }
            return recorder.record(
                    program,
                    new DriverRecorder.Options(
                            timeout.given().orElse(TimeoutOption.DEFAULT), counterGroups, !noExamples));
        }
    }

    static void report(Invocation invocation, Path file, DriverBaseline baseline) throws IOException {
        List<Job> jobs = new ArrayList<>();
        List<String> lines = new ArrayList<>(List.of("Recorded " + file));
        for (JobResult job : baseline.jobs()) {
            jobs.add(new Job(
                    job.name(),
                    job.plan().maps(),
                    job.reduces(),
                    job.output().records(),
                    job.output().digest()));
            lines.add("  job " + jobs.size() + (job.name().isEmpty() ? "" : " (" + job.name() + ")") + ": "
                    + Numbers.count(job.plan().maps(), "map") + ", " + Numbers.count(job.reduces(), "reduce") + ", "
                    + Numbers.count(job.output().records(), "record") + ", output "
                    + job.output().digest());
        }
        if (invocation.json()) {
            invocation.console().json(new Result(file.toString(), jobs));
        } else {
            lines.forEach(invocation.console().out()::println);
        }
    }
}
