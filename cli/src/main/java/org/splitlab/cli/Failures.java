package org.splitlab.cli;

import org.splitlab.jobs.Causes;
import org.splitlab.jobs.UsageException;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** The one place where an exception becomes a message and an exit code. */
public final class Failures {
    public static final int DONE = 0;
    public static final int FAILED = 1;
    public static final int WRONG_USAGE = 2;

    private Failures() {}

    static int report(Throwable failure, Invocation invocation) {
        Console console = invocation.console();
        console.err().println("splitlab: " + Causes.describe(failure));
        if (invocation.verbose()) {
            failure.printStackTrace(console.err());
        }
        return failure instanceof UsageException ? WRONG_USAGE : FAILED;
    }

    static int reportUsage(ParameterException error, Console console) {
        console.err()
                .println("splitlab: "
                        + (error.getCause() instanceof UsageException ? error.getCause() : error).getMessage());
        CommandLine.UnmatchedArgumentException.printSuggestions(error, console.err());
        console.err().println("Try '" + error.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        console.flush();
        return WRONG_USAGE;
    }
}
