package org.splitlab.cli;

import java.util.Comparator;
import java.util.List;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.apache.hadoop.fs.Path;
import org.splitlab.jobs.UserPaths;
import org.splitlab.messages.UsageException;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Parses command lines by our conventions, with messages that repeat no password. */
final class Commands {

    private Commands() {}

    /** Applies our conventions to a parser and to the subcommands that it has. */
    static CommandLine configure(CommandLine parser) {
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
    static ParseResult parse(CommandLine parser, String[] args) {
        try {
            TypedSecrets.refuseMisplaced(ownArguments(parser, List.of(args)));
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

    /** Leaves out the arguments that are passed on to a user's program. */
    private static List<String> ownArguments(CommandLine parser, List<String> args) {
        String command = args.stream()
                .filter(parser.getSubcommands()::containsKey)
                .findFirst()
                .orElse("");
        if (command.equals("jar") || command.equals("streaming")) {
            return args.subList(0, args.indexOf(command));
        }
        boolean namesJar =
                args.stream().anyMatch(argument -> argument.equals("--jar") || argument.startsWith("--jar="));
        return namesJar && args.contains("--") ? args.subList(0, args.indexOf("--")) : args;
    }

    private static String describeUnmatched(UnmatchedArgumentException error, String[] args) {
        String first = error.getUnmatched().get(0);
        boolean isOption = first.startsWith("-");
        if (!isOption && error.getCommandLine().getSubcommands().isEmpty()) {
            return "Argument " + (List.of(args).lastIndexOf(first) + 1)
                    + " is unexpected. Quote a value that has spaces.";
        }
        // Picocli offers every option that begins alike, in no useful order.
        List<String> suggestions = error.getSuggestions().stream()
                .sorted(Comparator.comparing(
                        name -> LevenshteinDistance.getDefaultInstance().apply(name, TypedSecrets.optionName(first))))
                .toList();
        return (isOption ? "Unknown option " : "Unknown command ") + TypedSecrets.optionName(first) + "."
                + (suggestions.isEmpty()
                        ? ""
                        : " Did you mean "
                                + String.join(" or ", suggestions.subList(0, Math.min(3, suggestions.size()))) + "?");
    }
}
