package org.splitlab.formats.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A JDBC URL with its secrets taken out. They go to the driver as properties, since drivers quote the URL in their
 * errors and logs.
 *
 * @param text the URL, fit to show and to store
 * @param secrets the connection properties that were taken out
 */
public record JdbcUrl(String text, Map<String, String> secrets) {
    private static final String SECRET_NAME = "([\\w.-]*(?:password\\d?|pwd|secret|token))";
    private static final Pattern IN_QUERY = Pattern.compile("(?i)(?<=[?&])" + SECRET_NAME + "=([^&]*)&?");
    private static final Pattern IN_LIST =
            Pattern.compile("(?i)[;,]\\s*" + SECRET_NAME + "\\s*=(\\{.*?}(?=;|$)|(?:\\\\.|[^;])*)");
    private static final Pattern BEFORE_HOST =
            Pattern.compile("(?<=//)([^:/?;@\\[]*):(?!\\d+[/;?,])(.*)@(?=[^@&=]*(?:[/?;]|$))");
    private static final Pattern ORACLE =
            Pattern.compile("(?<=^jdbc:oracle:(?:thin|oci):)([^/@]+)/\"?(.*?)\"?(?=@[^@]*$)");

    public static JdbcUrl parse(String url) {
        Map<String, String> secrets = new TreeMap<>();
        // Of the drivers that take a query string, MariaDB's alone reads it undecoded.
        boolean encoded = !url.startsWith("jdbc:mariadb:");
        String text = IN_QUERY.matcher(url.strip()).replaceAll(found -> {
            secrets.put(name(found), encoded ? decode(found.group(2)) : found.group(2));
            return "";
        });
        text = IN_LIST.matcher(text).replaceAll(found -> {
            String value = found.group(2);
            secrets.put(
                    name(found),
                    url.startsWith("jdbc:h2:")
                            ? value.replaceAll("\\\\(.)", "$1")
                            : value.replaceAll("^\\{(.*)}$", "$1"));
            return "";
        });
        for (Pattern login : List.of(BEFORE_HOST, ORACLE)) {
            text = login.matcher(text).replaceFirst(found -> {
                secrets.put("user", decode(found.group(1).replace("+", "%2B")));
                secrets.put("password", decode(found.group(2).replace("+", "%2B")));
                return "";
            });
        }
        return new JdbcUrl(text.replaceFirst("[?&]$", ""), secrets);
    }

    private static String name(MatchResult found) {
        return found.group(1).equalsIgnoreCase("password") ? "password" : found.group(1);
    }

    private static String decode(String value) {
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
