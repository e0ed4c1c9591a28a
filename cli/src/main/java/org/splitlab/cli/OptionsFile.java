package org.splitlab.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.splitlab.formats.local.UnicodeText;
import org.splitlab.jobs.Causes;
import org.splitlab.messages.UsageException;

/** Sqoop's options file. A message names a line by its number alone, since any line may hold a password. */
record OptionsFile(String name) {
    static final String PASSWORD = "--password";

    private static final int MAX_CHARACTERS = 1_000_000;
    private static final Pattern OPTION_AND_VALUE = Pattern.compile("(?s)(--?[A-Za-z][\\w-]*+)\\s+(.*)");
    private static final Pattern ASSIGNMENT = Pattern.compile("(?s)(--[\\w-]++)=(.*)");
    private static final Pattern OPTION_OR_COMMENT = Pattern.compile("(?:^|\\s)--?[A-Za-z]|\\s#");

    /** One argument, and the line on which it begins. */
    record Word(String text, int line) {}

    List<Word> words() {
        List<Word> words = new ArrayList<>();
        for (Word line : joinedLines()) {
            boolean isPassword =
                    !words.isEmpty() && words.get(words.size() - 1).text().equals(PASSWORD);
            for (String text : isPassword ? List.of(unquote(line.text(), line)) : split(line)) {
                words.add(new Word(text, line.line()));
            }
        }
        return words;
    }

    UsageException refuse(int line, String fault) {
        return new UsageException("Line " + line + " of the options file " + name + " " + fault);
    }

    /** Sqoop takes one argument a line, but people also write an option with its value. */
    private List<String> split(Word line) {
        Matcher assignment = ASSIGNMENT.matcher(line.text());
        if (assignment.matches()) {
            String value = soleValue(assignment.group(2), line);
            return assignment.group(1).equals(PASSWORD)
                    ? List.of(PASSWORD, value)
                    : List.of(assignment.group(1) + "=" + value);
        }
        Matcher both = OPTION_AND_VALUE.matcher(line.text());
        return both.matches()
                ? List.of(both.group(1), soleValue(both.group(2), line))
                : List.of(unquote(line.text(), line));
    }

    /** Taken into a value, a second option would silently become part of a path, or a comment in SQL. */
    private String soleValue(String text, Word line) {
        String value = unquote(text, line);
        boolean inOnePairOfQuotes = !value.equals(text) && value.indexOf(text.charAt(0)) < 0;
        if (!inOnePairOfQuotes && OPTION_OR_COMMENT.matcher(text).find()) {
            throw refuse(
                    line.line(),
                    "seems to hold a second option or a comment. Put each on a line of its own, with no backslash"
                            + " before it. If it is all one value, put that on the next line.");
        }
        return value;
    }

    private String unquote(String text, Word line) {
        if (!text.startsWith("'") && !text.startsWith("\"")) {
            return text;
        }
        int closing = text.lastIndexOf(text.charAt(0));
        if (closing == 0) {
            throw refuse(line.line(), "doesn't close its quote. To continue a line, end it with a backslash.");
        }
        return closing == text.length() - 1 ? text.substring(1, closing) : text;
    }

    private List<Word> joinedLines() {
        List<Word> joined = new ArrayList<>();
        StringBuilder begun = new StringBuilder();
        int number = 0;
        int first = 0;
        for (String line : read().lines().map(String::strip).toList()) {
            number++;
            if (line.isEmpty() || line.startsWith("#")) {
                continue;
            }
            if (line.contains("\uFFFD") || line.contains("\0")) {
                throw refuse(number, "is not UTF-8. Save the file as UTF-8.");
            }
            first = begun.isEmpty() ? number : first;
            if (line.endsWith("\\")) {
                begun.append(line, 0, line.length() - 1);
            } else {
                joined.add(new Word(begun + line, first));
                begun.setLength(0);
            }
        }
        if (!begun.isEmpty()) {
            throw refuse(first, "is continued by a backslash, but the file ends. Quote a value that ends with one.");
        }
        return joined;
    }

    private String read() {
        try (InputStream in = Files.newInputStream(Path.of(name))) {
            String text = UnicodeText.read(in, 4 * MAX_CHARACTERS + 8);
            if (text.length() > MAX_CHARACTERS) {
                throw new IOException("it has over a million characters.");
            }
            return text;
        } catch (IOException e) {
            throw new UsageException("Cannot read the options file " + name + ": "
                    + Causes.describe(e).replace(name + ": ", ""));
        }
    }
}
