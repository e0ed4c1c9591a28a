package org.splitlab.cli;

import org.apache.hadoop.util.ShutdownHookManager;
import org.splitlab.jobs.Causes;
import org.splitlab.jobs.JobFailedException;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;

/** Shows a failure as a few lines on stderr. */
final class Failures {

    private Failures() {}

    static int report(Throwable failure, Invocation invocation) {
        Console console = invocation.console();
        // Ctrl-C kills the job, and the exception that follows would only puzzle.
        boolean stopped = ShutdownHookManager.get().isShutdownInProgress();
        console.error(stopped ? "Stopped." : Causes.describe(failure) + remedy(failure));
        if (invocation.verbose()) {
            failure.printStackTrace(console.err());
        }
        return failure instanceof UsageException || failure instanceof ParameterException
                ? ExitCode.USAGE
                : ExitCode.SOFTWARE;
    }

    private static String remedy(Throwable failure) {
        if (failure instanceof JobFailedException.OutputExists) {
            return " To replace it, add --overwrite.";
        }
        return failure instanceof JobFailedException.CauseUnknown ? " To see it, add --verbose." : "";
    }

    static int reportUsage(ParameterException error, Console console) {
        console.error(String.valueOf(error.getMessage()));
        console.err().println("Try '" + error.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        console.flush();
        return ExitCode.USAGE;
    }
}
