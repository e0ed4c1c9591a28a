package org.splitlab.cli;

import java.lang.reflect.AnnotatedElement;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.splitlab.messages.SettingKey;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/**
 * Rewrites a message for the running command: {@code KEY} becomes {@code --flag} and {@code KEY=VALUE} becomes
 * {@code --flag VALUE}, for each option that has a {@link SettingKey}.
 *
 * <p>A key stays if the user typed it, or set it without the flag, since the message may then be about their own words.
 * It also stays after {@code -D}, in quotes, and as part of a path or of a longer key.
 *
 * @param command the innermost command of the command line
 * @param isConfigured whether a configuration file or {@code -D} sets a key
 */
record FlagsForSettings(ParseResult command, Predicate<String> isConfigured) {
    private static final String BEFORE_KEY = "(?<![\\w./'\"-]|-D )";
    private static final String AFTER_KEY = "(?![\\w/'\"-]|\\.\\w)(=true\\b|=)?";

    String rewrite(String message) {
        String rewritten = message;
        for (OptionSpec option : command.commandSpec().options()) {
            for (String key : keysOf(option)) {
                if (rewritten.contains(key) && !isUsersOwn(key, option)) {
                    rewritten = Pattern.compile(BEFORE_KEY + Pattern.quote(key) + AFTER_KEY)
                            .matcher(rewritten)
                            .replaceAll(match -> Matcher.quoteReplacement(asFlag(option, match)));
                }
            }
        }
        return rewritten;
    }

    private static String[] keysOf(OptionSpec option) {
        return option.userObject() instanceof AnnotatedElement member && member.isAnnotationPresent(SettingKey.class)
                ? member.getAnnotation(SettingKey.class).value()
                : new String[0];
    }

    private boolean isUsersOwn(String key, OptionSpec option) {
        return command.originalArgs().stream().anyMatch(argument -> argument.contains(key))
                || (!command.hasMatchedOption(option) && isConfigured.test(key));
    }

    private static String asFlag(OptionSpec option, MatchResult match) {
        String flag = option.names()[0];
        String assignment = match.group(1);
        if (assignment == null) {
            return flag;
        }
        if (option.arity().max() == 0) {
            return assignment.equals("=true") ? flag : match.group();
        }
        return flag + " " + assignment.substring(1);
    }
}
