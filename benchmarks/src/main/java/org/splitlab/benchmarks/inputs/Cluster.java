package org.splitlab.benchmarks.inputs;

import static org.splitlab.benchmarks.inputs.Programs.line;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.fs.FileUtil;
import org.jspecify.annotations.Nullable;

/** HDFS and YARN from {@code splitlab cluster}, started afresh with one input on it. */
public final class Cluster {
    public static final String INPUT = "/input";
    public static final int NODES = 3;

    private final Programs programs;
    private final Corpus corpus;
    private final Path directory;
    private @Nullable Server server;
    private int outputs;

    public Cluster(Programs programs, Corpus corpus) {
        this.programs = programs;
        this.corpus = corpus;
        this.directory = programs.bench().directory("cluster");
    }

    public Corpus corpus() {
        return corpus;
    }

    /** {@code hadoop jar JAR ARGUMENT… INPUT OUTPUT}, with an output that no run has used. */
    public List<String> hadoopJar(Path jar, Object... arguments) throws Exception {
        if (server == null || !server.isRunning()) {
            start();
        }
        outputs++;
        return programs.hadoopJar(line(directory), jar, line(arguments), INPUT, lastOutput());
    }

    /** Copies the output of the latest command to a local directory. */
    public Path fetchOutput(Path local) throws Exception {
        shell("-get", lastOutput(), local);
        return local;
    }

    static List<String> command(Programs programs, Path directory) {
        return programs.splitlab("cluster", directory, "--nodes", NODES, "--racks", 2);
    }

    private String lastOutput() {
        return "/output-" + outputs;
    }

    private void start() throws Exception {
        Path text = corpus.directory();
        FileUtil.fullyDelete(directory.toFile());
        server = Server.start(
                command(programs, directory),
                directory.resolveSibling("cluster.log"),
                () -> Files.exists(directory.resolve("core-site.xml")));
        System.err.println("Copying " + text + " to HDFS");
        shell("-Ddfs.replication=1", "-put", "-d", "-t", 16, text, INPUT);
    }

    private void shell(Object... arguments) throws Exception {
        Workbench.run(programs.onHadoop(line(directory), "org.apache.hadoop.fs.FsShell", arguments));
    }
}
