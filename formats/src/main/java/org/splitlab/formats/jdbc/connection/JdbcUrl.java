package org.splitlab.formats.jdbc.connection;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A JDBC URL with its secrets taken out. They go to the driver as properties, since drivers quote the URL in their
 * errors and logs.
 *
 * @param text the URL, fit to show and to store
 * @param secrets the connection properties that were taken out
 */
public record JdbcUrl(String text, Map<String, String> secrets) {
    /** A password may hold an @, so the host follows the last one before the parameters, or before a further login. */
    private static final String PASSWORD_AND_AT =
            "(?<password>.*?)@(?=[^@?;]*(?:[?;]|$)|[\\w.-]+(?::\\d+)?,[\\w.%-]+:[^@]*@)";

    /** {@code //user:password@host}, also for a later host of a list, but not {@code //host:5432/} or {@code //[::1]}. */
    private static final Pattern LOGIN_BEFORE_HOST = Pattern.compile(
            "(?s)(?<kept>(?://|^(?:jdbc:)?(?:postgres\\w*|mysql|mariadb):/?(?![\\w:]*://))(?!\\[[\\w:.%]*])\\[?(?:[^/?;@]*,)??)"
                    + "(?<user>[^:/?;,=()\\[]*):(?!\\d+[/?;,\\]])" + PASSWORD_AND_AT);

    /** {@code jdbc:oracle:thin:user/password@database}. */
    private static final Pattern ORACLE_LOGIN =
            Pattern.compile("(?is)(?<kept>^jdbc:oracle:(?:(?:thin|oci8?|kprb):)?+)/*+"
                    + "(?<user>[^/:@(]+)(?:/|:(?=.*@))(?<password>\".*?\"(?=@|$)|.*?(?=@[^@(?]*(?:[(?]|$)|$))");

    public static JdbcUrl parse(String url) {
        Map<String, String> secrets = new TreeMap<>();
        String text = SecretParameters.remove(url.strip(), secrets);
        Matcher oracle = ORACLE_LOGIN.matcher(text);
        if (oracle.find()) {
            secrets.put("user", oracle.group("user"));
            secrets.put("password", oracle.group("password").replaceFirst("(?s)^\"(.*)\"$", "$1"));
            return new JdbcUrl(oracle.replaceFirst("${kept}"), secrets);
        }
        for (Matcher login = LOGIN_BEFORE_HOST.matcher(text); login.find(); login.reset(text)) {
            // Before the host, a + is no space.
            secrets.putIfAbsent("user", decode(login.group("user").replace("+", "%2B")));
            secrets.putIfAbsent("password", decode(login.group("password").replace("+", "%2B")));
            text = login.replaceFirst("${kept}");
        }
        return new JdbcUrl(text, secrets);
    }

    static String decode(String value) {
        try {
            return URLDecoder.decode(value, UTF_8);
        } catch (IllegalArgumentException barePercentSign) {
            return value;
        }
    }

    @Override
    public String toString() {
        return text;
    }
}
