package org.splitlab.benchmarks.inputs;

import static org.splitlab.benchmarks.inputs.Programs.line;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A cluster whose start can be timed as a process, though it goes on running. Its output is a named pipe, so the shell
 * starts it only when that is opened for reading.
 */
public record WaitingCluster(Programs programs) {
    /** Gives the command that lets a new cluster start, and that ends when it says that it is ready. */
    public List<String> startCommand(Path directory) throws Exception {
        Path pipe = Files.createDirectories(directory).resolve("announcement");
        Workbench.run(line("mkfifo", pipe));
        Server.start(
                line("sh", "-c", "exec \"$@\" >\"$0\"", pipe, Cluster.command(programs, siteFiles(directory))),
                programs.bench().directory("cluster.log"),
                () -> true);
        return line("grep", "-m", 1, "is ready", pipe);
    }

    /** Asks YARN's own client for the running nodes, and stops the cluster before the next one starts. */
    public String listNodesAndStop(Path directory) throws Exception {
        try {
            return Workbench.run(programs.onHadoop(
                    line(siteFiles(directory)), "org.apache.hadoop.yarn.client.cli.NodeCLI", "-list"));
        } finally {
            Server.stopAll();
        }
    }

    private static Path siteFiles(Path directory) {
        return directory.resolve("cluster");
    }
}
