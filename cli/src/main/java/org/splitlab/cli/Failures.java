package org.splitlab.cli;

import org.apache.hadoop.util.ShutdownHookManager;
import org.splitlab.jobs.Causes;
import org.splitlab.jobs.Commands;
import picocli.CommandLine.ParameterException;

/** Shows a failure as a few lines on stderr. */
final class Failures {

    private Failures() {}

    static int report(Throwable failure, Invocation invocation) {
        Console console = invocation.console();
        // Ctrl-C kills the job, and the exception that follows would only puzzle.
        boolean stopped = ShutdownHookManager.get().isShutdownInProgress();
        console.error(stopped ? "Stopped." : Causes.describe(failure));
        if (invocation.verbose()) {
            failure.printStackTrace(console.err());
        }
        return Commands.exitCode(failure);
    }

    static int reportUsage(ParameterException error, Console console) {
        console.error(String.valueOf(error.getMessage()));
        console.err().println("Try '" + error.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        console.flush();
        return Commands.WRONG_USAGE;
    }
}
