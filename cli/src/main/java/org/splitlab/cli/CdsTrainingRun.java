package org.splitlab.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Collections;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.splitlab.formats.local.ScratchDirectory;

/** Loads the classes that commands need. The launcher runs it once, to learn what to put in its class-data archive. */
public final class CdsTrainingRun {
    private CdsTrainingRun() {}

    public static void main(String[] args) throws IOException {
        HadoopPreloader.begin();
        Console silent = new Console(new PrintWriter(Writer.nullWriter()), new PrintWriter(Writer.nullWriter()), false);
        try (ScratchDirectory scratch = ScratchDirectory.create()) {
            Path directory = scratch.path();
            Splitlab.run(silent, "demo");
            Splitlab.run(silent, "generate", "text", directory + "/text", "--files=2", "--codec=gzip,bzip2");
            Splitlab.run(silent, "wordcount", "--json", directory + "/text", directory + "/counts");
            Splitlab.run(silent, "import", "--as-parquetfile", "--target-dir", directory + "/rows");
            Splitlab.run(silent, "explain", "--files=4x1g");
            Splitlab.run(silent, "compare", "--files=4x1g");
            loadPostgresDriver();
        }
    }

    /** The training run has no server to connect to. */
    private static void loadPostgresDriver() throws IOException {
        try (JarFile jar = new JarFile(Installation.dependencies().toFile())) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                String name = entry.getName();
                if (name.matches("org/postgresql/(core/(v3/)?|jdbc/|util/|copy/|hostchooser/)?[^/]+\\.class")) {
                    Class.forName(
                            CdsTrainingRun.class.getModule(),
                            name.replace(".class", "").replace('/', '.'));
                }
            }
        }
    }
}
