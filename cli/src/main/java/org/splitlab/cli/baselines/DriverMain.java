package org.splitlab.cli.baselines;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.splitlab.baselines.process.DriverProcess;
import org.splitlab.baselines.process.JobObserver;
import org.splitlab.cli.Invocation;
import org.splitlab.cli.jar.ChildJvm;
import org.splitlab.cli.jar.Programs;
import org.splitlab.jobs.JobProgress;

/** The process in which a baseline's driver runs. */
public final class DriverMain {
    private DriverMain() {}

    /** Starts such processes. What a driver prints is shown with {@code --verbose}, and otherwise only if it fails. */
    static DriverProcess starter(Invocation invocation, JobProgress progress) {
        return new DriverProcess(
                directory -> ChildJvm.java(
                        ChildJvm.ownClassPath(),
                        List.of("-Djava.io.tmpdir=" + directory, "-Dfile.encoding=UTF-8"),
                        DriverMain.class,
                        List.of(directory.toString())),
                progress,
                invocation.verbose() ? invocation.console().err()::println : line -> {},
                "If it needs longer, raise --timeout.");
    }

    /** Takes the directory that holds the request. */
    @SuppressWarnings({"try", "FutureReturnValueIgnored"}) // Both work by their side effects.
    public static void main(String[] args) throws IOException, InterruptedException {
        // A parent that was killed can't stop this process.
        ProcessHandle.current().parent().ifPresent(parent -> parent.onExit().thenRun(() -> System.exit(1)));
        new Invocation().showUsersLog();
        try (UtcAndRootLocale unused = new UtcAndRootLocale()) {
            new JobObserver(Path.of(args[0])).run(Programs.library());
        }
        System.exit(0);
    }
}
