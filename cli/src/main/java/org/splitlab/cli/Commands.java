package org.splitlab.cli;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.apache.hadoop.fs.Path;
import org.splitlab.cli.tables.SqoopAdvice;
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
     * Parses a command line as it was typed, with its options files.
     *
     * @throws ParameterException with a message that repeats nothing that may be a password
     */
    static ParseResult parse(CommandLine parser, String[] args) {
        try {
            List<String> typed = List.of(args);
            List<String> own = ownArguments(parser, typed);
            refuseEarly(own);
            ExpandedArguments expanded = new ExpandedArguments(parser, own);
            List<String> words = Stream.concat(
                            expanded.words().stream(), typed.stream().skip(own.size()))
                    .toList();
            if (!words.equals(typed)) {
                refuseEarly(ownArguments(parser, words));
            }
            ParseResult parsed = parseWords(parser, words.toArray(String[]::new), typed);
            expanded.handOverPassword();
            return parsed;
        } catch (UsageException e) {
            throw new ParameterException(parser, e.getMessage());
        }
    }

    /** A tool that we lack comes first, since mending its options would be in vain. */
    private static void refuseEarly(List<String> args) {
        Optional<String> advice = args.isEmpty() ? Optional.empty() : SqoopAdvice.forTool(args.get(0));
        if (advice.isPresent()) {
            throw new UsageException(advice.get());
        }
        TypedSecrets.refuseMisplaced(args);
    }

    private static ParseResult parseWords(CommandLine parser, String[] args, List<String> typed) {
        try {
            return parser.parseArgs(args);
        } catch (UnmatchedArgumentException e) {
            throw new ParameterException(e.getCommandLine(), describeUnmatched(e, typed));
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

    private static String describeUnmatched(UnmatchedArgumentException error, List<String> typed) {
        String first = error.getUnmatched().get(0);
        boolean isOption = first.startsWith("-");
        if (!isOption && error.getCommandLine().getSubcommands().isEmpty()) {
            return typed.contains(first)
                    ? "Argument " + (typed.lastIndexOf(first) + 1) + " is unexpected. Quote a value that has spaces."
                    : "An options file gives a value to an option that takes none.";
        }
        Optional<String> advice = isOption
                ? SqoopAdvice.forFlag(error.getCommandLine().getCommandName(), TypedSecrets.optionName(first))
                : SqoopAdvice.forTool(first);
        if (advice.isPresent()) {
            return advice.get();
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
