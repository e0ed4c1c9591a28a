package org.splitlab.jobs;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.util.StringUtils;
import org.jspecify.annotations.Nullable;

/** Finds the one message worth showing in a chain of exceptions, or in the stack trace that YARN keeps of it. */
public final class Causes {
    private static final Pattern HEADLINE = Pattern.compile(
            "(?:\\A(?:Error: )?|^Caused by: )([\\w$.]+(?:Exception|Error))(?:: (.*?))?\\R(?=\\tat |\\t\\.\\.\\. |Caused by: |\\z)",
            Pattern.MULTILINE | Pattern.DOTALL);

    private static final Pattern FAILED_CALL = Pattern.compile(" to (\\S+) failed on connection exception");

    private Causes() {}

    /** The outermost message that one of our own exceptions gave, or else the innermost cause. */
    public static String describe(Throwable failure) {
        return describe(StringUtils.stringifyException(failure));
    }

    static String describe(String stackTrace) {
        String innermost = stackTrace.lines().findFirst().orElse("");
        for (Matcher headline = HEADLINE.matcher(stackTrace); headline.find(); ) {
            String type = headline.group(1);
            String message = headline.group(2);
            if (type.startsWith("org.splitlab.") && message != null) {
                return message;
            }
            // Only Hadoop's wrapper knows the address; the cause inside it says just "Connection refused".
            Matcher call = FAILED_CALL.matcher(String.valueOf(message));
            if (call.find()) {
                return "Cannot reach the cluster at " + call.group(1)
                        + ". Start it, or unset HADOOP_CONF_DIR to run on this machine.";
            }
            innermost = plain(type.substring(type.lastIndexOf('.') + 1), message);
        }
        return innermost;
    }

    private static String plain(String type, @Nullable String message) {
        if (message == null) {
            return type;
        }
        String line = message.lines().findFirst().orElse(type);
        if (type.startsWith("Wstx")) {
            // Hadoop's XML parser names the file, row and column on a second line.
            return "A configuration file is not sound XML: "
                    + String.join("", message.lines().toList());
        }
        return switch (type) {
            case "OutOfMemoryError" ->
                "Out of memory (" + line
                        + "). Give Java more, with JAVA_OPTS=-Xmx2g or, on a cluster, -D mapreduce.map.memory.mb=2048.";
            case "AccessDeniedException" -> line + ": permission denied";
            case "InvalidPathException" -> line + ". If the name is sound, set a UTF-8 locale, as with LC_ALL=C.UTF-8.";
            case "NoSuchFileException" -> line + ": no such file or directory";
            case "IOException", "FileNotFoundException", "FileSystemException" -> line;
            default -> line + " (" + type + ")";
        };
    }
}
