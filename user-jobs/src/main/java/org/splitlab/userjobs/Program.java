package org.splitlab.userjobs;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A user's MapReduce program, as {@code hadoop jar} would be given it.
 *
 * @param mainClass null for the jar's Main-Class or, if it has none, the first argument
 */
public record Program(Path jar, @Nullable String mainClass, List<String> arguments) {
    public Program {
        arguments = List.copyOf(arguments);
    }
}
