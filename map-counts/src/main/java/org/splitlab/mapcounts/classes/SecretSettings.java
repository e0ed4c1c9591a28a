package org.splitlab.mapcounts.classes;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.splitlab.formats.jdbc.connection.JdbcUrl;

/** Finds passwords and the like among the settings of a user's code, to keep them out of explanations and baselines. */
public final class SecretSettings {
    private static final String HIDDEN = "(not shown)";

    /** This and the next are found in a name's lower-case words, with dots between them. */
    private static final Pattern SECRET_NAME = Pattern.compile("pas+w|passphrase|pwd|secret(?!ar)|credential|jaas"
            + "|token\\b|\\b(o?auth|sas)\\b|\\b(pass|pw|sig|authorization|key)\\d*$"
            + "|(access|account|api|private|encryption)\\.?key");

    /** Where a secret is kept or how it is used, and the keys of records. */
    private static final Pattern ORDINARY_NAME = Pattern.compile("(file|path|alias|dir|provider|class)$"
            + "|\\b(type|mode|method|enabled?|length|size|count|separator|delimiter|pattern|regex)$"
            + "|\\b(sort|join|group|partition|split|primary|foreign|row|start|stop|end|input|output|ignore)\\.key$");

    /** As in an environment or in Java's options. It looks ahead for the value, which may be a pair itself. */
    private static final Pattern PAIR =
            Pattern.compile("(?<![\\w.-])(?:-D)?+([\\w.-]++)=(?=[\"']?+((?<=\")[^\"]*|(?<=')[^']*|[^\\s,;&]*))");

    /** A placeholder is none, with its braces or without: a URL's parser takes them for quotes. */
    private static final Pattern NO_SECRET = Pattern.compile("|true|false|\\$?\\{env[:.]\\w+}|env:\\w+");

    /** Replacing a shorter value would garble a message. */
    private static final int SHORTEST_SECRET = 4;

    private SecretSettings() {}

    /** Whether a setting, an option or a field of this name holds a secret. */
    public static boolean isSecret(String name) {
        String words = name.replaceAll("(?<=[a-z])(?=[A-Z])|[_-]", ".").toLowerCase(Locale.ROOT);
        return SECRET_NAME.matcher(words).find()
                && !ORDINARY_NAME.matcher(words).find();
    }

    /** What is secret in a value, longest first: all of it, a URL's passwords, or the values of its NAME=value pairs. */
    public static List<String> in(String name, String value) {
        Stream<String> inUrl = JdbcUrl.parse(value).secrets().entrySet().stream()
                .filter(part -> !part.getKey().equals("user"))
                .map(Map.Entry::getValue);
        Stream<String> inPairs = PAIR.matcher(value)
                .results()
                .filter(pair -> isSecret(pair.group(1)))
                .map(pair -> pair.group(2));
        return (isSecret(name) ? Stream.of(value) : Stream.concat(inUrl, inPairs))
                .filter(NO_SECRET.asMatchPredicate().negate())
                .distinct()
                .sorted(Comparator.comparing(String::length).reversed())
                .toList();
    }

    /** The value of a setting or a field, fit to show. A URL loses its login. */
    static String shown(String name, String value) {
        String withoutLogin = JdbcUrl.parse(value).text();
        return isSecret(name) || !in(name, withoutLogin).isEmpty() ? HIDDEN : withoutLogin;
    }

    /** The text without the secrets of these settings. A class may read any setting, and may quote it in an error. */
    static String hideIn(String text, Collection<RecordingConf.Read> settings) {
        String hidden = text;
        for (RecordingConf.Read setting : settings) {
            String value = Objects.requireNonNullElse(setting.value(), "");
            if (value.length() >= SHORTEST_SECRET) {
                hidden = hidden.replace(value.strip(), shown(setting.key(), value));
            }
            for (String secret : in(setting.key(), value)) {
                hidden = secret.length() < SHORTEST_SECRET ? hidden : hidden.replace(secret, HIDDEN);
            }
        }
        return hidden;
    }
}
