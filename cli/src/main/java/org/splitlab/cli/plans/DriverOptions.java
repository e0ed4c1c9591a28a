package org.splitlab.cli.plans;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.util.ShutdownHookManager;
import org.jspecify.annotations.Nullable;
import org.splitlab.cli.Console;
import org.splitlab.cli.Invocation;
import org.splitlab.cli.jar.Programs;
import org.splitlab.cli.sources.SourceOptions;
import org.splitlab.formats.InputException;
import org.splitlab.formats.local.ScratchDirectory;
import org.splitlab.mapcounts.sources.DriverJob;
import org.splitlab.mapcounts.sources.SourceSpec;
import org.splitlab.messages.Numbers;
import org.splitlab.messages.UsageException;
import org.splitlab.userjobs.Driver;
import org.splitlab.userjobs.DriverTimeoutException;
import org.splitlab.userjobs.FirstJob;
import org.splitlab.userjobs.Program;
import org.splitlab.userjobs.readonly.ReadOnlyAgent;
import org.splitlab.userjobs.readonly.SkippedChanges;
import org.splitlab.userjobs.readonly.SkippedChanges.Change;
import picocli.CommandLine.Option;

/** Runs the driver that {@code --jar} names up to its first submission. */
final class DriverOptions {
    private static final int CHANGES_SHOWN = 25;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "How long a driver may take to submit its job (default: ${DEFAULT-VALUE}).")
    private int seconds = 60;

    /** Whether this command must be run again, in a JVM in which the driver can change no file. */
    boolean needsReadOnlyJvm(SourceOptions sources) {
        if (seconds < 1) {
            throw new UsageException("--timeout must be 1 or more.");
        }
        return sources.program().isPresent() && !ReadOnlyAgent.isActive();
    }

    DriverJob run(Program program, @Nullable SourceSpec input, Configuration given, Invocation invocation)
            throws IOException, InterruptedException {
        Console console = invocation.console();
        ScratchDirectory scratch = ScratchDirectory.create();
        ShutdownHookManager.get().addShutdownHook(() -> IOUtils.closeStream(scratch), 0);
        Path output = scratch.plainPath().resolve("output");
        List<String> arguments = program.arguments().stream()
                .map(argument -> argument.replace("{output}", output.toString()))
                .toList();
        Driver driver = Programs.driver(new Program(program.jar(), program.mainClass(), arguments), given, invocation);
        try {
            FirstJob job = FirstJob.of(driver, Duration.ofSeconds(seconds), console::notice, message -> {
                reportSkipped(output, console);
                console.error(message);
            });
            return DriverJob.of(job, given, arguments, input);
        } catch (DriverTimeoutException e) {
            throw new InputException(e.getMessage() + "\nIf it needs longer, raise --timeout.", e);
        } finally {
            reportSkipped(output, console);
        }
    }

    private static void reportSkipped(Path output, Console console) {
        List<Change> changes = SkippedChanges.soFar().stream()
                .filter(change -> !change.toString().contains(output.toString()))
                .toList();
        changes.stream().limit(CHANGES_SHOWN).forEach(change -> console.notice("Skipped the driver's " + change));
        if (changes.size() > CHANGES_SHOWN) {
            console.notice("Skipped " + Numbers.count(changes.size() - CHANGES_SHOWN, "more change") + " to files.");
        }
    }
}
