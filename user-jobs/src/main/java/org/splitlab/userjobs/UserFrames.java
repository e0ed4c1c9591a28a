package org.splitlab.userjobs;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * A stack trace without the frames of {@link Libraries}, and with the remedy for a fault that is common in
 * MapReduce programs. It works on text, since that is all that YARN keeps of a task's exception.
 */
public final class UserFrames {
    private static final int MOST_FRAMES = 12;
    private static final Pattern FRAME = Pattern.compile("\\s+at (?:[\\w.@-]*/){0,2}([\\w$.]+).*");

    private UserFrames() {}

    public static String of(Throwable thrown) {
        return of(ExceptionUtils.getStackTrace(thrown));
    }

    public static String of(String stackTrace) {
        List<String> shown = new ArrayList<>();
        int frames = 0;
        for (String line :
                stackTrace.replaceFirst("^Error: ", "").strip().lines().toList()) {
            Matcher frame = FRAME.matcher(line);
            if (frame.matches()) {
                if (!Libraries.hold(frame.group(1)) && ++frames <= MOST_FRAMES) {
                    shown.add("    " + line.strip());
                }
            } else if (!line.strip().matches("\\.\\.\\. \\d+ more")) {
                shown.add("  " + line.replaceFirst("(?<=cannot be cast to class )(\\S+) \\(.*", "$1"));
                frames = 0;
            }
        }
        Remedies.forFailure(stackTrace).ifPresent(shown::add);
        return String.join("\n", shown);
    }
}
