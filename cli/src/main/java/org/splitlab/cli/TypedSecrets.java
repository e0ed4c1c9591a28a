package org.splitlab.cli;

import java.net.URL;
import java.util.List;
import java.util.regex.Pattern;
import org.splitlab.formats.jdbc.connection.JdbcUrl;
import org.splitlab.messages.UsageException;

/** Keeps a password that was typed in the wrong place out of messages, paths and configurations. */
public final class TypedSecrets {
    private static final String CONNECT = "--connect";

    /** What {@code locate} looks for may be anything, a leaked URL too. */
    private static final String WORD = "--word";

    /** A JDBC URL anywhere, or as a whole argument any other URL or a stray piece of one. Hadoop's FTP paths have logins. */
    private static final Pattern URL = Pattern.compile(
            "(?is)(?:\\S*=|--?connect\\s+)?['\"\\s]*jdbc\\b.*|(?:--[\\w-]+=)?(?:(?!s?ftp:)[\\w+:]+://|[?&;]).*");

    /** Up to where a value could start: {@code -pX} is how the mysql command takes a password. */
    private static final Pattern OPTION_NAME = Pattern.compile("(?is)(-p|-*+[\\w.-]*?passw(?:or)?d(?!-)|[\\w.-]*).*");

    private TypedSecrets() {}

    /** The name of a mistyped option, without the value that may be attached to it. */
    public static String optionName(String argument) {
        return OPTION_NAME.matcher(argument).replaceFirst("$1");
    }

    /** Call it before parsing, since the parser and the commands quote what they don't understand. */
    static void refuseMisplaced(List<String> args) {
        for (int i = 0; i < args.size(); i++) {
            String argument = args.get(i);
            String previous = i == 0 ? "" : args.get(i - 1);
            if (previous.equals(WORD) || argument.startsWith(WORD + "=")) {
                continue;
            }
            if (argument.startsWith("--password") && optionName(argument).equals("--password")) {
                throw new UsageException(
                        "--password would show the password to every user of this machine. Use --password-file FILE,"
                                + " --password-alias NAME or -P, or move it into an --options-file.");
            }
            if (argument.startsWith("-P") && argument.length() > 2 && !previous.equals("--")) {
                throw new UsageException(
                        "-P takes no value: it asks for the password. In a script, use --password-file FILE.");
            }
            boolean isOption = argument.startsWith("-");
            boolean connects = isOption ? argument.startsWith(CONNECT + "=") : previous.equals(CONNECT);
            if (!connects && isUrlWithSecret(argument)) {
                if (argument.startsWith("s3")) {
                    throw new UsageException("A path can't hold keys. Set fs.s3a.access.key and fs.s3a.secret.key.");
                }
                String option = isOption ? argument : previous;
                throw new UsageException("A URL with a password belongs after " + CONNECT
                        + (option.startsWith("-") ? ", not after " + optionName(option) : "") + ".");
            }
        }
    }

    private static boolean isUrlWithSecret(String argument) {
        return URL.matcher(argument).matches()
                && !JdbcUrl.parse(argument.replaceFirst("(?is)^.*?(?=jdbc:)", ""))
                        .secrets()
                        .isEmpty();
    }

    /** Picocli's message, without the option that it found in the place of a value, or its list of all arguments. */
    static String hideValues(String message, String[] args) {
        String hidden = message.replaceFirst("(?s) while processing argument at or before .*", "");
        for (String argument : args) {
            hidden = hidden.replace("found '" + argument + "'", "found '" + optionName(argument) + "'");
        }
        return hidden;
    }
}
