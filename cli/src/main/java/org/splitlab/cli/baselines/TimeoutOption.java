package org.splitlab.cli.baselines;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Option;

/** The time limit of a driver, as a picocli mixin. */
final class TimeoutOption {
    static final Duration DEFAULT = Duration.ofMinutes(10);

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "Stop a driver that runs longer (default: 600, and in a check what was recorded).")
    private @Nullable Integer seconds;

    Optional<Duration> given() {
        if (seconds != null && seconds < 1) {
            throw new UsageException("--timeout must be 1 or more.");
        }
        return Optional.ofNullable(seconds).map(Duration::ofSeconds);
    }
}
