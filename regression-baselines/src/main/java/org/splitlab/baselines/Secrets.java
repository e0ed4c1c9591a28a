package org.splitlab.baselines;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.splitlab.formats.jdbc.connection.JdbcUrl;

/** Finds the passwords among a driver's arguments and settings: by their name, or inside a URL. */
final class Secrets {
    private static final String VARIABLE = "SPLITLAB_SECRET_";

    private static final Pattern NAME = Pattern.compile("(?i)(?!.*(?:file|path|alias|dir|provider|class)$)"
            + "(?:.*(?:pas+w|passphrase|pwd|secret(?!ar)|account\\.key).*"
            + "|.*(?:token|credentials?|(?<![a-z])(?:pass|pw)|(?:access|api|private|encryption)[._-]?key))");

    private static final Pattern NAME_AND_VALUE = Pattern.compile("((?:-D\\s*)?[\\w.-]+)=(.*)", Pattern.DOTALL);

    private Secrets() {}

    /** What is secret in a value: all of it, the passwords in a URL, or nothing. A placeholder is no secret. */
    static List<String> in(String name, String value) {
        Map<String, String> found = new TreeMap<>(
                NAME.matcher(name).matches()
                        ? Map.of(name, value)
                        : JdbcUrl.parse(value).secrets());
        found.remove("user");
        return found.values().stream()
                .filter(secret -> !secret.matches("|true|false|\\$?\\{env[:.]\\w+}"))
                .toList();
    }

    /** The secrets in all of a driver's arguments. */
    static List<String> in(List<String> arguments) {
        return values(arguments).stream()
                .flatMap(value -> in(value.name, value.text).stream())
                .toList();
    }

    /** The arguments with a placeholder for each value that holds a secret. Those values go into {@code variables}. */
    static List<String> replace(List<String> arguments, Map<String, String> variables) {
        List<String> replaced = new ArrayList<>();
        for (Value value : values(arguments)) {
            if (in(value.name, value.text).isEmpty()) {
                replaced.add(value.prefix + value.text);
            } else {
                String variable = VARIABLE + (variables.size() + 1);
                variables.put(variable, value.text);
                replaced.add(value.prefix + "{env:" + variable + "}");
            }
        }
        return replaced;
    }

    /** An argument is its prefix and its text. The name is from {@code NAME=}, or from the option before it. */
    private record Value(String name, String prefix, String text) {}

    private static List<Value> values(List<String> arguments) {
        List<Value> values = new ArrayList<>();
        String option = "";
        for (String argument : arguments) {
            Matcher pair = NAME_AND_VALUE.matcher(argument);
            values.add(
                    pair.matches() && !NAME.matcher(option).matches()
                            ? new Value(pair.group(1).replaceFirst("^-D\\s*", ""), pair.group(1) + "=", pair.group(2))
                            : new Value(option, "", argument));
            option = argument.matches("--?[\\w.-]+") ? argument : "";
        }
        return values;
    }
}
