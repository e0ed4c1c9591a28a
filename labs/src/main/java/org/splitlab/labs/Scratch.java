package org.splitlab.labs;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** Where a lab's data is made. The student's own folder may have a name that no JDBC URL can hold, and data that was edited. */
record Scratch(Path folder) implements Closeable {
    Scratch() throws IOException {
        this(Files.createTempDirectory("splitlab-lab-").toRealPath());
    }

    @Override
    public void close() throws IOException {
        FileUtils.deleteDirectory(folder.toFile());
    }
}
