package org.splitlab.jobs;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.util.Tool;
import org.splitlab.messages.UsageException;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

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

    /**
     * Parses a command line as it was typed.
     *
     * @throws ParameterException with a message that repeats nothing that may be a password
     */
    public static ParseResult parse(CommandLine parser, String[] args) {
        try {
            TypedSecrets.refuseMisplaced(args);
            return parser.parseArgs(args);
        } catch (UsageException e) {
            throw new ParameterException(parser, e.getMessage());
        } catch (UnmatchedArgumentException e) {
            throw new ParameterException(e.getCommandLine(), describeUnmatched(e, args));
        } catch (ParameterException e) {
            Throwable cause = e.getCause() instanceof UsageException ? e.getCause() : e;
            throw new ParameterException(
                    e.getCommandLine(), TypedSecrets.hideValues(String.valueOf(cause.getMessage()), args));
        }
    }

    private static String describeUnmatched(UnmatchedArgumentException error, String[] args) {
        String first = error.getUnmatched().get(0);
        boolean isOption = first.startsWith("-");
        if (!isOption && error.getCommandLine().getSubcommands().isEmpty()) {
            return "Argument " + (List.of(args).lastIndexOf(first) + 1)
                    + " is unexpected. Quote a value that has spaces.";
        }
        List<String> suggestions = error.getSuggestions();
        return (isOption ? "Unknown option " : "Unknown command ") + TypedSecrets.optionName(first) + "."
                + (suggestions.isEmpty()
                        ? ""
                        : " Did you mean "
                                + String.join(" or ", suggestions.subList(0, Math.min(3, suggestions.size()))) + "?");
    }

    public static int exitCode(Throwable failure) {
        return failure instanceof UsageException || failure instanceof ParameterException ? WRONG_USAGE : FAILED;
    }

    /** Fills in the annotated arguments and runs the body. A failure becomes a message on stderr and an exit code. */
    public static int runTool(Object arguments, String[] args, Body body) {
        CommandLine parser = configure(new CommandLine(arguments));
        try {
            parse(parser, args);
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
