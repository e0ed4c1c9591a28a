package org.splitlab.jobs;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.util.Tool;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** How command lines are parsed, and failures become exit codes, for the jobs' {@link Tool}s and for the cli alike. */
public final class Commands {
    public static final int DONE = 0;
    public static final int FAILED = 1;
    public static final int WRONG_USAGE = 2;

    /** What a tool does once its arguments are filled in. */
    @FunctionalInterface
    public interface Body {
        void run() throws IOException, InterruptedException;
    }

    private Commands() {}

    /** Applies our conventions to a parser and to the subcommands that it has. */
    public static CommandLine configure(CommandLine parser) {
        // A file may be named @notes.txt.
        return parser.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOverwrittenOptionsAllowed(true)
                .registerConverter(Path.class, UserPaths::parse);
    }

    public static int exitCode(Throwable failure) {
        return failure instanceof UsageException || failure instanceof ParameterException ? WRONG_USAGE : FAILED;
    }

    /** Fills in the annotated arguments and runs the body. A failure becomes a message on stderr and an exit code. */
    public static int runTool(Object arguments, String[] args, Body body) {
        CommandLine parser = configure(new CommandLine(arguments));
        try {
            parser.parseArgs(args);
            body.run();
            return DONE;
        } catch (ParameterException e) {
            System.err.println(e.getMessage());
            parser.usage(System.err);
            return exitCode(e);
        } catch (IOException | InterruptedException | RuntimeException e) {
            if (e instanceof InterruptedException) {
                Thread.currentThread().interrupt();
            }
            System.err.println(Causes.describe(e));
            return exitCode(e);
        }
    }
}
