package org.splitlab.jobs.logs;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Cluster;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.TaskCompletionEvent;
import org.apache.hadoop.security.AccessControlException;
import org.apache.hadoop.yarn.api.records.ApplicationId;
import org.apache.hadoop.yarn.api.records.ContainerId;
import org.apache.hadoop.yarn.logaggregation.ContainerLogsRequest;
import org.apache.hadoop.yarn.logaggregation.filecontroller.LogAggregationFileController;
import org.apache.hadoop.yarn.logaggregation.filecontroller.LogAggregationFileControllerFactory;
import org.splitlab.jobs.Causes;
import org.splitlab.jobs.JobFailedException;
import org.splitlab.jobs.TaskEvents;

/** The logs of a job that has ended on YARN. */
public final class JobLogs {
    private static final Comparator<ContainerLog> FAILED_FIRST =
            Comparator.comparing((ContainerLog log) -> !log.failed()).thenComparing(ContainerLog::container);

    private JobLogs() {}

    /** The last line of the message of a job that failed on a cluster. */
    public static String howToFind(JobID job) {
        return "For its logs, run: splitlab logs " + job;
    }

    /** Copies them to an empty local directory. Failed attempts come first, and then all others as they began. */
    public static List<ContainerLog> fetch(JobID job, Configuration conf, Path directory, Consumer<String> notices)
            throws IOException, InterruptedException {
        ApplicationId id = ApplicationId.newInstance(Long.parseLong(job.getJtIdentifier()), job.getId());
        EndedApplication application = EndedApplication.await(id, conf, notices);
        List<Path> copies = download(application, conf, directory);
        Map<String, TaskCompletionEvent> attempts = attemptsByContainer(job, conf, notices);
        List<ContainerLog> logs = new ArrayList<>();
        for (Path copy : copies) {
            String container = copy.getFileName().toString();
            TaskCompletionEvent attempt = attempts.get(container);
            logs.add(new ContainerLog(
                    ContainerId.fromString(container),
                    attempt == null ? null : attempt.getTaskAttemptId(),
                    attempt != null && TaskEvents.isFailure(attempt),
                    copy));
        }
        logs.sort(FAILED_FIRST);
        return logs;
    }

    /** In one pass over each node's file, since those have no index. Hadoop writes a file for each container. */
    private static List<Path> download(EndedApplication application, Configuration conf, Path directory)
            throws IOException {
        ContainerLogsRequest request = new ContainerLogsRequest();
        request.setAppId(application.id());
        request.setAppOwner(application.owner());
        request.setBytes(Long.MAX_VALUE);
        request.setOutputLocalDir(directory.toString());
        LogAggregationFileController format;
        try {
            format = new LogAggregationFileControllerFactory(conf)
                    .getFileControllerForRead(application.id(), application.owner());
        } catch (AccessControlException e) {
            throw e;
        } catch (IOException e) {
            throw new JobFailedException(
                    "There are no logs of " + application.id() + ". " + application.whyNoLogs(), e);
        }
        format.readAggregatedLogs(request, null);
        try (Stream<Path> files = Files.walk(directory, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(Files::isRegularFile).toList();
        }
    }

    /** From the job's history. An uber job runs all attempts in one container, which gets the name of a failed one. */
    private static Map<String, TaskCompletionEvent> attemptsByContainer(
            JobID id, Configuration conf, Consumer<String> notices) throws IOException, InterruptedException {
        Map<String, TaskCompletionEvent> attempts = new HashMap<>();
        Cluster cluster = new Cluster(conf);
        try {
            Job job = cluster.getJob(id);
            if (job == null) {
                return attempts;
            }
            for (TaskCompletionEvent event :
                    TaskEvents.from(job::getTaskCompletionEvents).events()) {
                // A killed attempt may never have had a container.
                if (event.getStatus() == TaskCompletionEvent.Status.SUCCEEDED || TaskEvents.isFailure(event)) {
                    attempts.merge(
                            cluster.getLogParams(id, event.getTaskAttemptId()).getContainerId(),
                            event,
                            (earlier, later) -> TaskEvents.isFailure(earlier) ? earlier : later);
                }
            }
        } catch (IOException e) {
            notices.accept("The job's history doesn't say which attempts failed: " + Causes.describe(e));
        } finally {
            cluster.close();
        }
        return attempts;
    }
}
