package org.splitlab.cli.cluster;

import static org.apache.hadoop.fs.CommonConfigurationKeysPublic.HADOOP_SECURITY_AUTHENTICATION;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.splitlab.cli.Action;
import org.splitlab.cli.Invocation;
import org.splitlab.formats.local.ScratchDirectory;
import org.splitlab.formats.settings.SettingSource;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code splitlab cluster}. */
@Command(
        name = "cluster",
        description = "Run HDFS and YARN on this machine until Ctrl-C.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  splitlab cluster my-cluster",
            "  splitlab cluster my-cluster --nodes 4 --racks 2 -D dfs.blocksize=1m"
        })
public final class ClusterCommand implements Action {
    private static final int MAX_NODES = 12;

    @Parameters(paramLabel = "DIR", description = "Where the cluster keeps its files and its clients' configuration.")
    private Path directory;

    @Option(names = "--nodes", paramLabel = "N", description = "DataNodes, each with a NodeManager (default 3).")
    private int nodes = 3;

    @Option(
            names = "--racks",
            paramLabel = "N",
            description = "Racks, to which nodes are assigned round-robin (default 2).")
    private @Nullable Integer racks;

    @Override
    public int run(Invocation invocation) throws IOException, InterruptedException {
        int rackCount = racks == null ? Math.min(2, nodes) : racks;
        if (nodes < 1 || nodes > MAX_NODES) {
            throw new UsageException("--nodes must be from 1 to " + MAX_NODES + ", not " + nodes + ".");
        }
        if (rackCount < 1 || rackCount > nodes) {
            throw new UsageException("--racks must be from 1 to the " + nodes + " of --nodes, not " + rackCount + ".");
        }
        List<String> settings = definedSettings(invocation.uncheckedConfiguration());
        if (settings.stream().anyMatch(setting -> setting.startsWith(HADOOP_SECURITY_AUTHENTICATION + "="))) {
            throw new UsageException(
                    "The cluster always uses Kerberos. Leave out " + HADOOP_SECURITY_AUTHENTICATION + ".");
        }
        PrintWriter err = invocation.console().err();
        try (ClusterDirectory claimed =
                        ClusterDirectory.claim(directory.toAbsolutePath().normalize(), nodes);
                ScratchDirectory scratch = ScratchDirectory.create()) {
            Daemons daemons = new Daemons(claimed, scratch.plainPath(), nodes, rackCount, settings);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                daemons.stop();
                IOUtils.closeStream(scratch);
            }));
            err.println("Starting HDFS and YARN...");
            if (daemons.awaitReady()) {
                announce(invocation, claimed, rackCount);
                daemons.awaitEnd();
            }
        }
        return ExitCode.OK;
    }

    /** Only {@code -D}: the site files may well describe another cluster. */
    private static List<String> definedSettings(Configuration conf) {
        List<String> settings = new ArrayList<>();
        for (Map.Entry<String, String> setting : conf) {
            if (SettingSource.of(conf, setting.getKey()).kind() == SettingSource.Kind.COMMAND_LINE) {
                settings.add(setting.getKey() + "=" + setting.getValue());
            }
        }
        return settings;
    }

    record Ready(
            int nodes,
            int racks,
            String fileSystem,
            String hdfsWeb,
            String yarnWeb,
            String historyWeb,
            String hadoopConfDir) {
        String text() {
            return """
                    The cluster is ready. Nodes: %s, racks: %s.

                      File system   %s
                      HDFS          %s
                      YARN          %s
                      Job history   %s

                    Keep these links to yourself: their token lets anyone run programs as you.
                    In another terminal:

                      export HADOOP_CONF_DIR='%s'
                      splitlab fs -put books books
                      splitlab wordcount books counts

                    Ctrl-C stops it. The files on HDFS and the jobs' logs are kept for its next start.
                    """.formatted(nodes, racks, fileSystem, hdfsWeb, yarnWeb, historyWeb, hadoopConfDir);
        }
    }

    private void announce(Invocation invocation, ClusterDirectory claimed, int rackCount) throws IOException {
        Configuration conf = claimed.clientConfiguration();
        String token = "/?token=" + claimed.webToken();
        Ready ready = new Ready(
                nodes,
                rackCount,
                conf.get("fs.defaultFS"),
                "http://" + conf.get("dfs.namenode.http-address") + token,
                "http://" + conf.get("yarn.resourcemanager.webapp.address") + token,
                "http://" + conf.get("mapreduce.jobhistory.webapp.address") + token,
                claimed.path().toString());
        if (invocation.json()) {
            invocation.console().json(ready);
        } else {
            invocation.console().out().print(ready.text());
        }
        invocation.console().out().flush();
    }
}
