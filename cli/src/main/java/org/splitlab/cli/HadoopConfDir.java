package org.splitlab.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Hadoop passes over site files that it can't read, and would then run a job in local mode, on local files. */
final class HadoopConfDir {
    private HadoopConfDir() {}

    static void requireUsable() throws IOException {
        String name = Objects.toString(System.getenv("HADOOP_CONF_DIR"), "");
        Path directory = Path.of(name);
        Path coreSite = directory.resolve("core-site.xml");
        String orUnset = ", or unset HADOOP_CONF_DIR to run on this machine.";
        if (name.isEmpty() || Files.isReadable(coreSite)) {
            return;
        }
        if (!Files.isDirectory(directory) || !Files.notExists(coreSite)) {
            throw new IOException("HADOOP_CONF_DIR is " + name
                    + ", which is not a directory that you can read. Correct it" + orUnset);
        }
        if (Files.exists(directory.resolve("cluster.properties"))) {
            throw new IOException(
                    "The cluster in " + name + " is not ready. Start it and wait for its links" + orUnset);
        }
    }
}
