package org.splitlab.formats.yarn;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.security.PrivilegedExceptionAction;
import java.util.EnumSet;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.CommonConfigurationKeysPublic;
import org.apache.hadoop.ipc.RPC;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.yarn.api.ApplicationClientProtocol;
import org.apache.hadoop.yarn.api.protocolrecords.GetClusterNodesRequest;
import org.apache.hadoop.yarn.api.protocolrecords.GetQueueInfoRequest;
import org.apache.hadoop.yarn.api.records.NodeReport;
import org.apache.hadoop.yarn.api.records.NodeState;
import org.apache.hadoop.yarn.client.ClientRMProxy;
import org.apache.hadoop.yarn.conf.HAUtil;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.exceptions.YarnException;

/** What the ResourceManager tells a client: its running nodes, and its queues. */
record ClusterReport(List<NodeReport> nodes, Queue root) {
    private static final int PATIENCE_SECONDS = 10;

    /** Asks on a thread of its own, since no setting bounds every wait of Hadoop's client. */
    static ClusterReport fetch(Configuration conf, UserGroupInformation user) throws IOException {
        FutureTask<ClusterReport> answer = new FutureTask<>(
                () -> user.doAs((PrivilegedExceptionAction<ClusterReport>) () -> ask(withoutRetries(conf))));
        Thread thread = new Thread(answer, "slots from the ResourceManager");
        thread.setDaemon(true);
        thread.start();
        try {
            return answer.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (TimeoutException e) {
            throw new IOException("the ResourceManager didn't answer in " + PATIENCE_SECONDS + " seconds", e);
        } catch (ExecutionException e) {
            String cause =
                    ExceptionUtils.getRootCauseMessage(e).lines().findFirst().orElse("");
            throw new IOException("asking the ResourceManager failed with " + cause, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("planning was interrupted");
        } finally {
            answer.cancel(true);
        }
    }

    /** By default a client tries for 15 minutes. This one tries each ResourceManager once. */
    private static Configuration withoutRetries(Configuration given) {
        Configuration conf = new YarnConfiguration(given);
        conf.setInt(CommonConfigurationKeysPublic.IPC_CLIENT_CONNECT_MAX_RETRIES_KEY, 0);
        conf.setInt(YarnConfiguration.RESOURCEMANAGER_CONNECT_MAX_WAIT_MS, 1);
        conf.setInt(YarnConfiguration.RESOURCEMANAGER_CONNECT_RETRY_INTERVAL_MS, 1);
        conf.setInt(YarnConfiguration.CLIENT_FAILOVER_SLEEPTIME_BASE_MS, 1);
        conf.setInt(YarnConfiguration.CLIENT_FAILOVER_SLEEPTIME_MAX_MS, 1);
        conf.setInt(
                YarnConfiguration.CLIENT_FAILOVER_MAX_ATTEMPTS,
                HAUtil.getRMHAIds(conf).size());
        return conf;
    }

    private static ClusterReport ask(Configuration conf) throws IOException, YarnException {
        ApplicationClientProtocol manager = ClientRMProxy.createRMProxy(conf, ApplicationClientProtocol.class);
        try {
            return new ClusterReport(
                    manager.getClusterNodes(GetClusterNodesRequest.newInstance(EnumSet.of(NodeState.RUNNING)))
                            .getNodeReports(),
                    new Queue(
                            Queue.ROOT,
                            manager.getQueueInfo(GetQueueInfoRequest.newInstance(Queue.ROOT, false, true, true))
                                    .getQueueInfo(),
                            null));
        } finally {
            RPC.stopProxy(manager);
        }
    }
}
