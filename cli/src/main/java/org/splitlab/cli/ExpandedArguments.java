package org.splitlab.cli;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.splitlab.cli.OptionsFile.Word;
import org.splitlab.cli.tables.SqoopAdvice;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/**
 * A command line with each {@code --options-file} replaced by what it holds. A file's {@code --password} is kept apart,
 * since the parser and the commands quote what they don't understand.
 */
final class ExpandedArguments {
    private static final String OPTION = "--options-file";

    private final List<String> words = new ArrayList<>();
    private CommandLine command;
    private @Nullable String password;

    ExpandedArguments(CommandLine parser, List<String> typed) {
        command = parser;
        for (Iterator<String> rest = typed.iterator(); rest.hasNext(); ) {
            String word = rest.next();
            if (takesFiles() && word.equals(OPTION) && rest.hasNext()) {
                addFile(new OptionsFile(rest.next()));
            } else if (takesFiles() && word.startsWith(OPTION + "=")) {
                addFile(new OptionsFile(word.substring(OPTION.length() + 1)));
            } else {
                add(word);
            }
        }
    }

    List<String> words() {
        return words;
    }

    /** Call it after parsing, which resets the options. */
    void handOverPassword() {
        OptionSpec option = command.getCommandSpec().findOption(OptionsFile.PASSWORD);
        if (option != null) {
            option.setValue(password);
        }
    }

    /** Until a command is named, a file may name it. */
    private boolean takesFiles() {
        return !command.getSubcommands().isEmpty() || command.getCommandSpec().findOption(OPTION) != null;
    }

    private void add(String word) {
        // Sqoop takes a connector's options, such as --schema, after two dashes.
        if (word.equals("--") && SqoopAdvice.PORTED_TOOLS.contains(command.getCommandName())) {
            return;
        }
        words.add(word);
        command = command.getSubcommands().getOrDefault(word, command);
    }

    private void addFile(OptionsFile file) {
        for (Iterator<Word> rest = file.words().iterator(); rest.hasNext(); ) {
            Word word = rest.next();
            if (word.text().equals(OptionsFile.PASSWORD)) {
                if (!rest.hasNext()) {
                    throw file.refuse(word.line(), "has no password after it. Quote one that begins with #.");
                }
                password = rest.next().text();
            } else if (isExpected(word.text())) {
                add(word.text());
            } else {
                throw file.refuse(
                        word.line(),
                        "is no command, option or value of one. To continue a line, end it with a backslash."
                                + " A comment begins with #.");
            }
        }
    }

    private boolean isExpected(String word) {
        boolean followsOption = !words.isEmpty() && words.get(words.size() - 1).startsWith("-");
        return followsOption
                || word.startsWith("-")
                || command.getSubcommands().containsKey(word)
                || (words.isEmpty() && SqoopAdvice.forTool(word).isPresent());
    }
}
