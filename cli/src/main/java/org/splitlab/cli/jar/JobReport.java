package org.splitlab.cli.jar;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.CounterGroup;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.splitlab.cli.Console;
import org.splitlab.cli.Invocation;
import org.splitlab.cli.ProgressDisplay;
import org.splitlab.formats.settings.JobSettings;
import org.splitlab.messages.ByteSize;
import org.splitlab.messages.Numbers;
import org.splitlab.userjobs.JobListener;
import org.splitlab.userjobs.SubmittedJob;

/** Shows each job's progress and how it ended, on stderr, since stdout is the program's. */
public final class JobReport implements JobListener {
    private static final Pattern HADOOPS_COUNTERS =
            Pattern.compile("org\\.apache\\.hadoop\\.mapred(uce)?\\..*|Shuffle Errors");

    private final Invocation invocation;
    private final Console console;
    private final Map<JobID, ProgressDisplay> bars = new HashMap<>();
    private final Set<String> notices = new HashSet<>();

    public JobReport(Invocation invocation) {
        this.invocation = invocation;
        this.console = invocation.console();
    }

    @Override
    public synchronized void notice(String message) {
        if (notices.add(message)) {
            console.notice(message);
        }
    }

    @Override
    public synchronized void submitted(SubmittedJob job) {
        if (!JobSettings.isLocalMode(job.conf())) {
            console.err().println(name(job) + " is " + job.id() + ".");
        }
        bars.put(job.id(), invocation.progress(Numbers.count(job.maps(), "map")));
    }

    @Override
    public synchronized void progressed(SubmittedJob job, double fraction) {
        Optional.ofNullable(bars.get(job.id())).ifPresent(bar -> bar.reached(fraction));
    }

    @Override
    public synchronized void succeeded(SubmittedJob job, Counters counters) {
        end(job, "succeeded");
        records("Map", counters, TaskCounter.MAP_INPUT_RECORDS, TaskCounter.MAP_OUTPUT_RECORDS);
        if (counters.findCounter(TaskCounter.COMBINE_INPUT_RECORDS).getValue() > 0) {
            records("Combine", counters, TaskCounter.COMBINE_INPUT_RECORDS, TaskCounter.COMBINE_OUTPUT_RECORDS);
        }
        if (job.reduces() > 0) {
            row(
                    "Shuffle",
                    ByteSize.format(counters.findCounter(TaskCounter.REDUCE_SHUFFLE_BYTES)
                                    .getValue()) + ", "
                            + Numbers.count(
                                    counters.findCounter(TaskCounter.REDUCE_INPUT_GROUPS)
                                            .getValue(),
                                    "key group"));
            records("Reduce", counters, TaskCounter.REDUCE_INPUT_RECORDS, TaskCounter.REDUCE_OUTPUT_RECORDS);
        }
        for (CounterGroup group : counters) {
            if (!HADOOPS_COUNTERS.matcher(group.getName()).matches()) {
                for (Counter counter : group) {
                    row(
                            "Counter",
                            group.getDisplayName() + " " + counter.getDisplayName() + " = "
                                    + Numbers.grouped(counter.getValue()));
                }
            }
        }
    }

    @Override
    public synchronized void failed(SubmittedJob job, String cause) {
        end(job, "failed");
        console.err().println(cause);
    }

    private void end(SubmittedJob job, String outcome) {
        Optional.ofNullable(bars.remove(job.id())).ifPresent(ProgressDisplay::close);
        long tenths = Duration.between(job.submitted(), Instant.now()).toMillis() / 100;
        console.err()
                .println(name(job) + " " + outcome + " after " + tenths / 10 + "." + tenths % 10 + " s: "
                        + Numbers.count(job.maps(), "map") + ", " + Numbers.count(job.reduces(), "reduce"));
    }

    private void records(String phase, Counters counters, TaskCounter in, TaskCounter out) {
        row(
                phase,
                Numbers.count(counters.findCounter(in).getValue(), "record") + " in, "
                        + Numbers.grouped(counters.findCounter(out).getValue()) + " out");
    }

    private void row(String label, String text) {
        console.err().println("  " + label + " ".repeat(9 - label.length()) + text);
    }

    private static String name(SubmittedJob job) {
        String name = job.conf().getJobName();
        return name.isEmpty() ? "The job" : "Job '" + name + "'";
    }
}
