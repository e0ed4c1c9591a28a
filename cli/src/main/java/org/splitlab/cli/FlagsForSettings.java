package org.splitlab.cli;

import java.lang.reflect.AnnotatedElement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.splitlab.messages.SettingKey;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/**
 * Rewrites a message for the running command: {@code KEY} becomes {@code --flag} and {@code KEY=VALUE} becomes
 * {@code --flag VALUE}, for each option that has a {@link SettingKey}. If several options set one key, all are named.
 *
 * <p>A key stays if the user typed it, or set it without the flag, since the message may then be about their own words.
 * It also stays after {@code -D}, in quotes, and as part of a path or of a longer key.
 *
 * @param command the innermost command of the command line
 * @param isConfigured whether a configuration file or {@code -D} sets a key
 */
record FlagsForSettings(ParseResult command, Predicate<String> isConfigured) {
    private static final Pattern KEY =
            Pattern.compile("(?<![\\w./'\"-]|-D )(\\w++(?:\\.\\w++)++)(?![/'\"-])(=true\\b|=)?");

    String rewrite(String message) {
        Map<String, List<OptionSpec>> optionsByKey = new HashMap<>();
        for (OptionSpec option : command.commandSpec().options()) {
            for (String key : keysOf(option)) {
                optionsByKey.computeIfAbsent(key, unused -> new ArrayList<>()).add(option);
            }
        }
        return KEY.matcher(message).replaceAll(match -> {
            List<OptionSpec> options = optionsByKey.get(match.group(1));
            return Matcher.quoteReplacement(
                    options == null || isUsersOwn(match.group(1), options) ? match.group() : asFlags(options, match));
        });
    }

    private static String[] keysOf(OptionSpec option) {
        return option.userObject() instanceof AnnotatedElement member && member.isAnnotationPresent(SettingKey.class)
                ? member.getAnnotation(SettingKey.class).value()
                : new String[0];
    }

    private boolean isUsersOwn(String key, List<OptionSpec> options) {
        return command.originalArgs().stream().anyMatch(argument -> argument.contains(key))
                || (options.stream().noneMatch(command::hasMatchedOption) && isConfigured.test(key));
    }

    private static String asFlags(List<OptionSpec> options, MatchResult match) {
        String flag = options.stream()
                .map(option -> option.names()[0])
                .collect(Collectors.joining(", "))
                .replaceFirst(", (\\S+)$", " or $1");
        String assignment = match.group(2);
        if (assignment == null) {
            return flag;
        }
        if (options.get(0).arity().max() == 0) {
            return assignment.equals("=true") ? flag : match.group();
        }
        return flag + " " + assignment.substring(1);
    }
}
