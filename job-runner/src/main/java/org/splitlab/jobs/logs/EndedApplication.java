package org.splitlab.jobs.logs;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.yarn.api.records.ApplicationId;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.hadoop.yarn.api.records.LogAggregationStatus;
import org.apache.hadoop.yarn.api.records.YarnApplicationState;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.exceptions.ApplicationNotFoundException;
import org.apache.hadoop.yarn.exceptions.YarnException;

/**
 * An application whose logs have reached the file system, as far as they will.
 *
 * @param whyNoLogs to say if it turns out to have none
 */
record EndedApplication(ApplicationId id, String owner, String whyNoLogs) {
    private static final Duration PATIENCE = Duration.ofMinutes(1);
    private static final long POLL_MILLIS = 200;
    private static final Set<YarnApplicationState> ENDED =
            EnumSet.of(YarnApplicationState.FINISHED, YarnApplicationState.FAILED, YarnApplicationState.KILLED);
    private static final Set<LogAggregationStatus> UNDER_WAY = EnumSet.of(
            LogAggregationStatus.NOT_START, LogAggregationStatus.RUNNING, LogAggregationStatus.RUNNING_WITH_FAILURE);

    /** A client hears of a job's end some seconds before the NodeManagers begin to move its logs. */
    static EndedApplication await(ApplicationId id, Configuration conf, Consumer<String> notices)
            throws IOException, InterruptedException {
        try (YarnClient yarn = YarnClient.createYarnClient()) {
            yarn.init(conf);
            yarn.start();
            ApplicationReport report = yarn.getApplicationReport(id);
            refuseIfLogsAreOnTheNodes(report);
            Instant deadline = Instant.ofEpochMilli(report.getFinishTime()).plus(PATIENCE);
            while (UNDER_WAY.contains(report.getLogAggregationStatus())
                    && Instant.now().isBefore(deadline)) {
                Thread.sleep(POLL_MILLIS);
                report = yarn.getApplicationReport(id);
            }
            if (report.getLogAggregationStatus() != LogAggregationStatus.SUCCEEDED) {
                notices.accept(
                        "Log aggregation is at " + report.getLogAggregationStatus() + ", so logs may be missing.");
            }
            return new EndedApplication(
                    id,
                    report.getUser(),
                    ("It ended as " + report.getYarnApplicationState() + ". " + report.getDiagnostics()).strip());
        } catch (ApplicationNotFoundException forgotten) {
            // As after a restart of the ResourceManager.
            return new EndedApplication(
                    id,
                    UserGroupInformation.getCurrentUser().getShortUserName(),
                    "YARN doesn't know it either. Check the ID, and that HADOOP_CONF_DIR names its cluster.");
        } catch (YarnException e) {
            throw new IOException(e);
        }
    }

    private static void refuseIfLogsAreOnTheNodes(ApplicationReport report) throws IOException {
        if (!ENDED.contains(report.getYarnApplicationState())) {
            throw new IOException(report.getApplicationId() + " has not ended, and YARN gathers its logs only then."
                    + " Until then they are at " + report.getTrackingUrl());
        }
        if (report.getLogAggregationStatus() == LogAggregationStatus.DISABLED) {
            throw new IOException("The cluster has yarn.log-aggregation-enable off, so the logs stay on its nodes."
                    + " Follow the links at " + report.getTrackingUrl());
        }
    }
}
