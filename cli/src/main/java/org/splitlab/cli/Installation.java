package org.splitlab.cli;

import com.fasterxml.jackson.core.JsonFactory;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.hadoop.util.ClassUtil;

/** The files that lie beside splitlab.jar, in the package and in a checkout's build. */
public final class Installation {
    private Installation() {}

    /** An empty path if these classes were not loaded from a jar. */
    public static Path jar() {
        return jarOf(Installation.class);
    }

    /** The libraries that splitlab.jar holds in its {@code lib/}, as the launcher or {@code hadoop jar} has them. */
    static Path dependencies() {
        // Ours is relocated, so no cluster has this class too.
        return jarOf(JsonFactory.class);
    }

    /** All but Hadoop, for another process. */
    public static String classPath() {
        return jar().toAbsolutePath() + File.pathSeparator + dependencies().toAbsolutePath();
    }

    private static Path jarOf(Class<?> type) {
        return Path.of(Objects.toString(ClassUtil.findContainingJar(type), ""));
    }

    /** Fails if splitlab.jar was copied alone, as for {@code hadoop jar}. */
    public static Path directory(String name) throws IOException {
        Path directory = jar().toAbsolutePath().resolveSibling(name);
        if (!Files.isDirectory(directory)) {
            throw new IOException(directory + " is missing. Run this command with ./splitlab or bin/splitlab.");
        }
        return directory;
    }
}
