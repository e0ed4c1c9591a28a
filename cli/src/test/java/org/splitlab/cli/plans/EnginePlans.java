package org.splitlab.cli.plans;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.splitlab.cli.Run;

/** Explains an engine's plan in a few words. */
final class EnginePlans {
    private EnginePlans() {}

    /** The settings are {@code key=value} pairs with spaces between them, and each key gets the prefix. */
    static Run explain(String format, String prefix, @Nullable String settings, Object... arguments) {
        List<Object> line = new ArrayList<>(List.of("explain", "--json", "--format", format));
        line.addAll(List.of(arguments));
        for (String setting : settings == null ? new String[0] : settings.split(" ", -1)) {
            line.add("-D" + prefix + setting);
        }
        return Run.of(line.toArray());
    }

    /** The sizes of the tasks in MiB, the smallest first. */
    static String mebibytes(Run explained) {
        return String.join(
                " ",
                explained.succeeded().json().get("splits").findValues("size").stream()
                        .map(size -> size.asLong() >> 20)
                        .sorted()
                        .map(Object::toString)
                        .toList());
    }
}
