package org.splitlab.mapcounts.classes;

import java.util.Collection;
import java.util.Objects;
import java.util.regex.Pattern;
import org.splitlab.formats.jdbc.connection.JdbcUrl;

/** Keeps passwords and the like out of an explanation. A class may read any setting, and may quote it in an error. */
final class SecretSettings {
    private static final String HIDDEN = "(not shown)";
    private static final Pattern NAME = Pattern.compile(
            "(?i)pass(w|phrase|$)|pwd|secret|credential|token(?!iz)|[._-]auth(?!or)|jaas|key(?![a-z])|[._]sas\\b|\\.pw$");
    /** Replacing a shorter value would garble a message. */
    private static final int SHORTEST_SECRET = 4;

    private SecretSettings() {}

    static boolean isSecret(String name) {
        return NAME.matcher(name).find();
    }

    /** The value of a setting or a field, fit to show. A URL loses its login. */
    static String shown(String name, String value) {
        return isSecret(name) ? HIDDEN : JdbcUrl.parse(value).text();
    }

    /** The text without the secrets of these settings. */
    static String hideIn(String text, Collection<RecordingConf.Read> settings) {
        String hidden = text;
        for (RecordingConf.Read setting : settings) {
            String value = Objects.requireNonNullElse(setting.value(), "");
            if (value.length() >= SHORTEST_SECRET) {
                hidden = hidden.replace(value.strip(), shown(setting.key(), value));
            }
        }
        return hidden;
    }
}
