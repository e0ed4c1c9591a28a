package org.splitlab.cluster;

import java.time.Duration;
import java.util.stream.IntStream;
import org.apache.hadoop.mapreduce.v2.MiniMRYarnCluster;
import org.apache.hadoop.yarn.server.resourcemanager.RMContext;
import org.apache.hadoop.yarn.server.resourcemanager.rmapp.RMAppEvent;
import org.apache.hadoop.yarn.server.resourcemanager.rmapp.RMAppEventType;

/** NodeManagers move an application's logs to HDFS only once it has ended. */
final class LogAggregation {
    private static final Duration PATIENCE = Duration.ofSeconds(6);
    private static final long POLL_MILLIS = 50;

    private LogAggregation() {}

    /** Ends every application, and waits a few seconds for its logs to reach HDFS. */
    static void finish(MiniMRYarnCluster yarn, int nodes) throws InterruptedException {
        RMContext manager = yarn.getResourceManager().getRMContext();
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        manager.getRMApps().keySet().forEach(id -> manager.getDispatcher()
                .getEventHandler()
                .handle(new RMAppEvent(id, RMAppEventType.KILL, "The cluster was stopped.")));
        while (holdsLogs(yarn, nodes) && System.nanoTime() - deadline < 0) {
            // YARN would give each container time to end by itself.
            ProcessHandle.current()
                    .descendants()
                    .filter(process -> process.info().command().orElse("").endsWith("/java"))
                    .forEach(ProcessHandle::destroyForcibly);
            Thread.sleep(POLL_MILLIS);
        }
    }

    private static boolean holdsLogs(MiniMRYarnCluster yarn, int nodes) {
        return IntStream.range(0, nodes).anyMatch(node -> !yarn.getNodeManager(node)
                .getNMContext()
                .getApplications()
                .isEmpty());
    }
}
