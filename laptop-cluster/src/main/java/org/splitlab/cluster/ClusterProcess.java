package org.splitlab.cluster;

import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.util.ShutdownHookManager;

/**
 * Takes {@code DIR SCRATCH NODES RACKS [KEY=VALUE...]}, prints one line, which is {@code ready} or else the reason why
 * not, and runs until its standard input ends. So it never outlives its parent, even one that was killed outright.
 */
public final class ClusterProcess {
    /** Ahead of Hadoop's own hooks, which then never run. */
    private static final int HOOK_PRIORITY = 100;

    private ClusterProcess() {}

    public static void main(String[] args) {
        LocalhostAgent.premain("");
        Topology topology = new Topology(Integer.parseInt(args[2]), Integer.parseInt(args[3]));
        Map<String, String> overrides = new HashMap<>();
        for (String setting : List.of(args).subList(4, args.length)) {
            String[] keyAndValue = setting.split("=", 2);
            overrides.put(keyAndValue[0], keyAndValue[1]);
        }
        try {
            LaptopCluster cluster = new LaptopCluster(Path.of(args[0]), Path.of(args[1]), topology, overrides);
            ShutdownHookManager.get().addShutdownHook(() -> stop(cluster), HOOK_PRIORITY);
            System.out.println("ready");
            System.in.transferTo(OutputStream.nullOutputStream());
            System.exit(0);
        } catch (Exception | LinkageError failure) {
            System.err.print(ExceptionUtils.getStackTrace(failure));
            System.out.println(ExceptionUtils.getRootCauseMessage(failure));
            Runtime.getRuntime().halt(1);
        }
    }

    /**
     * The daemons are not stopped one by one, which takes a minute under load. HDFS is built to be killed: all that it
     * has acknowledged is in its edit log and its block files.
     */
    private static void stop(LaptopCluster cluster) {
        try {
            cluster.saveLogs();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }
}
