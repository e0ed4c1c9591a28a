package org.splitlab.cli;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.apache.hadoop.fs.FileUtil;

/** Loads the classes that commands need. The launcher runs it once, to learn what to put in its class-data archive. */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] args) throws IOException, URISyntaxException {
        HeadStart.begin();
        Console unseen = new Console(new PrintWriter(Writer.nullWriter()), new PrintWriter(Writer.nullWriter()), false);
        Path folder = Files.createTempDirectory("splitlab-");
        try {
            Splitlab.run(unseen, "demo");
            Splitlab.run(unseen, "generate", "text", folder + "/text", "--files=2", "--codec=gzip,bzip2");
            Splitlab.run(unseen, "wordcount", "--json", folder + "/text", folder + "/counts");
            Splitlab.run(unseen, "import", "--as-parquetfile", "--target-dir", folder + "/rows");
            Splitlab.run(unseen, "explain", "--files=4x1g");
            loadPostgresDriver();
        } finally {
            FileUtil.fullyDelete(folder.toFile());
        }
    }

    /** There is no server to rehearse with. */
    private static void loadPostgresDriver() throws IOException, URISyntaxException {
        try (JarFile jar = new JarFile(new File(Rehearsal.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI()))) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                String name = entry.getName();
                if (name.matches("org/postgresql/(core/(v3/)?|jdbc/|util/|copy/|hostchooser/)?[^/]+\\.class")) {
                    Class.forName(
                            Rehearsal.class.getModule(),
                            name.replace(".class", "").replace('/', '.'));
                }
            }
        }
    }
}
