package org.splitlab.baselines.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.util.ShutdownHookManager;
import org.splitlab.formats.local.ScratchDirectory;
import org.splitlab.jobs.JobProgress;
import org.splitlab.messages.Numbers;
import org.splitlab.userjobs.UserFrames;

/**
 * Starts a driver's process, and sees to it that the process ends.
 *
 * @param command makes the process that runs a {@link JobObserver} on a directory, which is also for its temporary files
 * @param printed gets each line that the driver prints
 * @param timeoutRemedy a sentence that says how to give the driver more time
 */
public record DriverProcess(
        Function<Path, ProcessBuilder> command, JobProgress progress, Consumer<String> printed, String timeoutRemedy) {
    static final String REQUEST = "request.json";
    static final String REPORT = "report.json";
    static final String PROGRESS = "progress";

    private static final int LINES_KEPT = 200;
    private static final int LINES_SHOWN = 15;
    private static final int LONGEST_LINE = 300;
    private static final int POLL_MILLIS = 200;

    /** For it to kill its jobs on a cluster. */
    private static final int SECONDS_TO_STOP = 15;

    /** Ahead of the hook that removes the scratch output, which a running job would make again. */
    private static final int HOOK_PRIORITY = 200;

    /** A driver that doesn't end well is no exception: the report says so, and has the jobs that it got to. */
    public Report run(Request request, Path workingDirectory, Duration timeout)
            throws IOException, InterruptedException {
        try (ScratchDirectory scratch = ScratchDirectory.create()) {
            Path exchange = scratch.plainPath();
            new ObjectMapper().writeValue(exchange.resolve(REQUEST).toFile(), request);
            Files.createFile(exchange.resolve(PROGRESS));
            Process process = command.apply(exchange)
                    .directory(workingDirectory.toFile())
                    .redirectErrorStream(true)
                    .start();
            Runnable hook = () -> {
                stop(process);
                IOUtils.closeStream(scratch);
            };
            ShutdownHookManager.get().addShutdownHook(hook, HOOK_PRIORITY);
            Deque<String> lastLines = new ConcurrentLinkedDeque<>();
            Thread reader = new Thread(() -> read(process, request, lastLines));
            reader.setDaemon(true);
            reader.start();
            boolean inTime;
            try {
                process.getOutputStream().close();
                inTime = await(process, exchange, timeout);
            } finally {
                stop(process);
                ShutdownHookManager.get().removeShutdownHook(hook);
            }
            reader.join(POLL_MILLIS);
            Report report = Files.exists(exchange.resolve(REPORT))
                    ? new ObjectMapper().readValue(exchange.resolve(REPORT).toFile(), Report.class)
                    : new Report(List.of(), List.of(), null, List.of());
            return inTime ? judge(report, process.exitValue(), lastLines) : timedOut(report, timeout);
        }
    }

    private boolean await(Process process, Path exchange, Duration timeout) throws IOException, InterruptedException {
        long start = System.nanoTime();
        while (!process.waitFor(POLL_MILLIS, MILLISECONDS)) {
            if (Duration.ofNanos(System.nanoTime() - start).compareTo(timeout) > 0) {
                return false;
            }
            // It is empty while it is being written.
            double fraction = NumberUtils.toDouble(Files.readString(exchange.resolve(PROGRESS)));
            if (fraction > 0) {
                progress.reached(fraction);
            }
        }
        return true;
    }

    private void read(Process process, Request request, Deque<String> lastLines) {
        try (BufferedReader lines = process.inputReader(UTF_8)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                String shown = request.hideSecrets(line);
                printed.accept(shown);
                lastLines.add(StringUtils.abbreviate(shown, LONGEST_LINE));
                if (lastLines.size() > LINES_KEPT) {
                    lastLines.remove();
                }
            }
        } catch (IOException closed) {
            // The process was stopped.
        }
    }

    private static void stop(Process process) {
        List<ProcessHandle> descendants = process.descendants().toList();
        process.toHandle().destroy();
        process.onExit().completeOnTimeout(process, SECONDS_TO_STOP, SECONDS).join();
        process.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
    }

    private Report timedOut(Report report, Duration timeout) {
        return report.failedWith("The driver was stopped after " + timeout.toSeconds() + " s, having submitted "
                + Numbers.count(report.jobs().size(), "job") + ". " + timeoutRemedy
                + (report.position().isEmpty() ? "" : " It was\n" + String.join("\n", report.position())));
    }

    private static Report judge(Report report, int exitCode, Deque<String> lastLines) {
        // It is often a stack trace, from a driver that catches everything.
        List<String> lines = UserFrames.of(String.join("\n", lastLines)).lines().toList();
        String printed = lines.isEmpty()
                ? ""
                : " It printed:\n"
                        + String.join("\n", lines.subList(Math.max(0, lines.size() - LINES_SHOWN), lines.size()));
        if (report.failure() != null) {
            return report;
        }
        if (exitCode != 0) {
            return report.failedWith("The driver exited with " + exitCode + ", and must exit with 0. "
                    + "Check its arguments, which 'splitlab jar' lets you try." + printed);
        }
        if (report.jobs().isEmpty()) {
            return report.failedWith(
                    "The driver ended without submitting a job. Check its class and its arguments." + printed);
        }
        return report.jobs().stream().allMatch(ObservedJob::hasEnded)
                ? report
                : report.failedWith(
                        "The driver ended before its job did. It must wait, as with job.waitForCompletion.");
    }
}
