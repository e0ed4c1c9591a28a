package org.splitlab.baselines;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.splitlab.mapcounts.classes.SecretSettings;

/** Applies {@link SecretSettings} to a driver's arguments. */
final class Secrets {
    private static final String VARIABLE = "SPLITLAB_SECRET_";

    private static final Pattern NAME_AND_VALUE = Pattern.compile("((?:-D\\s*)?[\\w.-]+)=(.*)", Pattern.DOTALL);

    private Secrets() {}

    /** The secrets in all of a driver's arguments. */
    static List<String> in(List<String> arguments) {
        return values(arguments).stream()
                .flatMap(value -> SecretSettings.in(value.name, value.text).stream())
                .toList();
    }

    /** The arguments with a placeholder for each value that holds a secret. Those values go into {@code variables}. */
    static List<String> replace(List<String> arguments, Map<String, String> variables) {
        List<String> replaced = new ArrayList<>();
        for (Value value : values(arguments)) {
            if (SecretSettings.in(value.name, value.text).isEmpty()) {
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
                    pair.matches() && !SecretSettings.isSecret(option)
                            ? new Value(pair.group(1).replaceFirst("^-D\\s*", ""), pair.group(1) + "=", pair.group(2))
                            : new Value(option, "", argument));
            option = argument.matches("--?[\\w.-]+") ? argument : "";
        }
        return values;
    }
}
