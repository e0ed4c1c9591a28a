package org.splitlab.cluster;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.util.ShutdownHookManager;

/**
 * Takes {@code DIR NODES RACKS [KEY=VALUE...]}, prints one line, which is {@code ready} or else the reason why not, and
 * runs until its standard input ends. So it never outlives its parent, even one that was killed outright.
 */
public final class ClusterProcess {
    /** Ahead of Hadoop's own hooks, which close the file systems that the daemons still use. */
    private static final int HOOK_PRIORITY = 100;

    private ClusterProcess() {}

    public static void main(String[] args) {
        Topology topology = new Topology(Integer.parseInt(args[1]), Integer.parseInt(args[2]));
        Map<String, String> overrides = new HashMap<>();
        for (String setting : List.of(args).subList(3, args.length)) {
            String[] keyAndValue = setting.split("=", 2);
            overrides.put(keyAndValue[0], keyAndValue[1]);
        }
        LaptopCluster cluster = new LaptopCluster(Path.of(args[0]), topology);
        ShutdownHookManager.get().addShutdownHook(cluster::close, HOOK_PRIORITY);
        try {
            cluster.start(overrides);
            System.out.println("ready");
            System.in.transferTo(OutputStream.nullOutputStream());
            System.exit(0);
        } catch (IOException | ReflectiveOperationException | RuntimeException | LinkageError failure) {
            System.err.print(ExceptionUtils.getStackTrace(failure));
            System.out.println(ExceptionUtils.getRootCauseMessage(failure));
            System.exit(1);
        }
    }
}
