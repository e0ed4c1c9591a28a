package org.splitlab.formats.jdbc.connection;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes parameters such as {@code password=x} out of a JDBC URL, in each of the ways that drivers list parameters. */
final class SecretParameters {
    /** With the usual misspellings of "password", whose value is just as secret. */
    private static final String NAME = "[\\w.-]*?(?:pas+w?[or]{0,2}w?d\\d?|passw|passwort|passphrase"
            + "|pwd|secret|token|(?:access|api|crypt|encryption|private|pvt|secret)_?key)|pass|pw|psw|logdata";

    /** DB2 and Informix start their list with a colon and Teradata with a slash; psql's strings have spaces. */
    private static final Pattern START = Pattern.compile(
            "(?i)(?<before>[?&;,(]|\\s(?=password)|:(?!/)|(?<=^jdbc:teradata://[^/]{1,999})/)\\s*(?<name>" + NAME
                    + ")\\s*=");

    /** How a list of parameters is written. */
    private enum Syntax {
        /** {@code ?a=1&b=2}. What follows a bare {@code &} is more of the password, unless it looks like a flag. */
        QUERY('&', "[^&]*+(?:&(?!(?:[a-z]+[A-Z][a-zA-Z]+|ssl|pool|autocommit)(?:&|$))[^&=]++(?!=))*+"),
        /** {@code ;a=1;b=2}, with SQL Server's braces. What follows a bare {@code ;} is more of the password. */
        SEMICOLONS(';', "\\s*\\{(?:[^}]|}})*+}\\s*(?=;|$)|[^;]*+(?:;[^;=]++(?!=))*+"),
        /** The same, with H2's backslashes. */
        H2(';', "(?:\\\\.|[^;])*+(?:;[^;=]++(?!=))*+"),
        /** Teradata's {@code /a=1,b='2'}. */
        COMMAS(',', "'(?:[^']|'')*+'(?=,|$)|[^,]*+(?:,[^,=]++(?!=))*+"),
        /** A host in MySQL's {@code (a=1,b=2)} or {@code address=(a=1)(b=2)}. */
        PARENTHESES(',', ".*?(?=,\\s*\\w+\\s*=|\\)(?:\\s*\\(\\s*\\w+\\s*=|[,/?\\])]|$)|$)");

        private final char separator;
        private final Pattern value;

        Syntax(char separator, String value) {
            this.separator = separator;
            this.value = Pattern.compile(value, Pattern.DOTALL);
        }

        /** The syntax of a parameter, by the text up to its name. */
        static Syntax after(String head) {
            char last = head.charAt(head.length() - 1);
            if (head.startsWith("jdbc:teradata:")) {
                return COMMAS;
            } else if (last == '?' || last == '&') {
                return QUERY;
            } else if (last == '(' || (last == ',' && head.lastIndexOf('(') > head.lastIndexOf(')'))) {
                return PARENTHESES;
            }
            return head.startsWith("jdbc:h2:") ? H2 : SEMICOLONS;
        }

        String unescape(String value, String url) {
            return switch (this) {
                // MariaDB's driver alone decodes nothing.
                case QUERY -> url.startsWith("jdbc:mariadb:") ? value : JdbcUrl.decode(value);
                case PARENTHESES -> QUERY.unescape(value.strip(), url);
                case SEMICOLONS -> unquote(url.startsWith("jdbc:sqlserver:") ? value.strip() : value, "{", "}");
                case H2 -> value.replaceAll("(?s)\\\\(.)", "$1");
                case COMMAS -> unquote(value, "'", "'");
            };
        }

        private static String unquote(String value, String open, String close) {
            return value.length() > 1 && value.startsWith(open) && value.endsWith(close)
                    ? value.substring(1, value.length() - 1).replace(close + close, close)
                    : value;
        }
    }

    private SecretParameters() {}

    /** Returns the URL without them, and adds them to the map. */
    static String remove(String url, Map<String, String> secrets) {
        String text = url;
        for (Matcher start = START.matcher(text); start.find(); start.reset(text)) {
            String head = text.substring(0, start.end("before"));
            Syntax syntax = Syntax.after(head);
            Matcher value = syntax.value.matcher(text).region(start.end(), text.length());
            int end = value.lookingAt() ? value.end() : text.length();
            String name = start.group("name");
            secrets.put(
                    name.equalsIgnoreCase("password") ? "password" : name,
                    syntax.unescape(text.substring(start.end(), end), url));
            text = join(head, text.substring(end), syntax.separator);
        }
        return text;
    }

    /** Closes the gap, and leaves neither a spare separator nor an empty list. */
    private static String join(String head, String tail, char separator) {
        String withoutOpening = head.substring(0, head.length() - 1);
        if (head.endsWith("(") && tail.startsWith(")")) {
            return withoutOpening + tail.substring(1);
        }
        boolean first = head.charAt(head.length() - 1) != separator;
        if (first && tail.indexOf(separator) == 0) {
            return tail.length() == 1 ? withoutOpening : head + tail.substring(1);
        }
        return withoutOpening + tail;
    }
}
