package org.splitlab.cli.baselines;

import java.io.File;
import java.io.IOException;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.fs.FileUtil;
import org.jspecify.annotations.Nullable;
import org.splitlab.cli.Invocation;
import org.splitlab.cli.Splitlab;
import org.splitlab.cli.jar.ChildJvm;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Option;

/** Runs the command on another Hadoop's class path, as a picocli mixin. */
final class OtherHadoop {
    /** Tells the process that gets the same command line that it is on that Hadoop already. */
    private static final String ARRIVED = "splitlab.on.other.hadoop";

    /** One class from each of the jars that a local job needs. */
    private static final List<String> NEEDED =
            List.of("fs.FileSystem", "hdfs.HdfsConfiguration", "mapreduce.Job", "mapred.LocalJobRunner");

    @Option(
            names = "--hadoop-classpath",
            paramLabel = "PATH",
            description = "Use this Hadoop in place of the embedded one, as in \"$$(hadoop classpath)\".")
    private @Nullable String classPath;

    boolean isWanted() {
        return classPath != null && !Boolean.getBoolean(ARRIVED);
    }

    /** Returns the exit code of the same command line there. */
    int run(Invocation invocation) throws IOException, InterruptedException {
        String hadoop = Objects.requireNonNull(classPath).strip();
        requireHadoop(hadoop);
        String siteFiles = Objects.toString(System.getenv("HADOOP_CONF_DIR"), "");
        return ChildJvm.runOnThisTerminal(ChildJvm.java(
                hadoop + (siteFiles.isEmpty() ? "" : File.pathSeparator + siteFiles),
                List.of("-D" + ARRIVED + "=true"),
                Splitlab.class,
                invocation.arguments()));
    }

    private static void requireHadoop(String classPath) throws IOException {
        List<File> entries = new ArrayList<>();
        for (String entry : classPath.split(File.pathSeparator, -1)) {
            if (entry.endsWith("*")) {
                FileUtil.getJarsInDirectory(entry)
                        .forEach(jar -> entries.add(new File(jar.toUri().getPath())));
            } else {
                entries.add(new File(entry));
            }
        }
        try (URLClassLoader loader = new URLClassLoader(FileUtils.toURLs(entries.toArray(File[]::new)), null)) {
            for (String name : NEEDED) {
                if (loader.findResource("org/apache/hadoop/" + name.replace('.', '/') + ".class") == null) {
                    throw new UsageException("--hadoop-classpath lacks org.apache.hadoop." + name
                            + ". Give all that 'hadoop classpath' prints, in quotes.");
                }
            }
        }
    }
}
