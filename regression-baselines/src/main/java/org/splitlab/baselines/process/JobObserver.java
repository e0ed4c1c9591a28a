package org.splitlab.baselines.process;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Cluster;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.util.ShutdownHookManager;
import org.jspecify.annotations.Nullable;
import org.splitlab.baselines.output.JobOutput;
import org.splitlab.formats.settings.JobSettings;
import org.splitlab.jobs.Causes;
import org.splitlab.userjobs.Driver;
import org.splitlab.userjobs.JobListener;
import org.splitlab.userjobs.Program;
import org.splitlab.userjobs.SubmittedJob;
import org.splitlab.userjobs.UserFrames;

/** Runs a {@link Request} in a process that is given over to it, and writes the {@link Report} however that process ends. */
public final class JobObserver implements JobListener {
    /** Ahead of Hadoop's hook that closes the file systems, which killing a job needs. */
    private static final int HOOK_PRIORITY = 100;

    private final Path exchange;
    private final Request request;
    private final Map<JobID, ObservedJob> jobs = Collections.synchronizedMap(new LinkedHashMap<>());
    private final Map<JobID, JobConf> runningOnCluster = new ConcurrentHashMap<>();
    private final Set<String> notices = Collections.synchronizedSet(new LinkedHashSet<>());
    private volatile @Nullable String failure;

    /** The directory is the one that {@link DriverProcess} passed to the command. */
    public JobObserver(Path exchange) throws IOException {
        this.exchange = exchange;
        this.request = new ObjectMapper()
                .readValue(exchange.resolve(DriverProcess.REQUEST).toFile(), Request.class);
    }

    /** Returns unless the driver exits. The caller must then exit. */
    public void run(List<Path> library) throws InterruptedException {
        ShutdownHookManager.get().addShutdownHook(this::end, HOOK_PRIORITY);
        // Last of all, since a task that loses its process makes way for one that starts another.
        ShutdownHookManager.get()
                .addShutdownHook(
                        () -> ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly),
                        -HOOK_PRIORITY);
        try {
            JobConf conf = new JobConf();
            request.applyTo(conf);
            new Driver(new Program(Path.of(request.jar()), request.mainClass(), request.arguments()), conf, library)
                    .run(this);
        } catch (IOException | RuntimeException e) {
            failure = request.hideSecrets(Causes.describe(e));
        }
    }

    @Override
    public void notice(String message) {
        notices.add(message);
    }

    @Override
    public void submitted(SubmittedJob job) throws IOException {
        List<ObservedSplit> splits = new ArrayList<>();
        for (Object split : job.splits()) {
            splits.add(ObservedSplit.of(split, request::hideSecrets));
        }
        JobConf conf = job.conf();
        List<String> inputPaths = JobReads.paths(conf, splits);
        jobs.put(
                job.id(),
                new ObservedJob(
                        request.hideSecrets(conf.getJobName()),
                        inputPaths,
                        JobReads.olderThan(request.startTime(), inputPaths, conf),
                        Objects.toString(FileOutputFormat.getOutputPath(conf), null),
                        job.maps(),
                        job.reduces(),
                        splits,
                        Map.of(),
                        null,
                        null));
        if (!JobSettings.isLocalMode(conf)) {
            runningOnCluster.put(job.id(), conf);
        }
    }

    @Override
    public void progressed(SubmittedJob job, double fraction) {
        try {
            Files.writeString(exchange.resolve(DriverProcess.PROGRESS), Double.toString(fraction));
        } catch (IOException e) {
            // Only a progress bar is lost.
        }
    }

    @Override
    public void succeeded(SubmittedJob job, Counters counters) {
        long written = counters.findCounter(
                        job.reduces() > 0 ? TaskCounter.REDUCE_OUTPUT_RECORDS : TaskCounter.MAP_OUTPUT_RECORDS)
                .getValue();
        try {
            JobOutput output = JobOutput.of(job.conf(), written, request.keepsExamples() ? request::hideSecrets : null);
            ended(job, RecordCounters.of(job.conf(), counters), output, null);
        } catch (IOException | RuntimeException | LinkageError e) {
            failed(job, "Its output can't be read: " + Causes.describe(e));
        }
    }

    @Override
    public void failed(SubmittedJob job, String cause) {
        ended(job, Map.of(), null, request.hideSecrets(cause));
    }

    private void ended(
            SubmittedJob job, Map<String, Long> counters, @Nullable JobOutput output, @Nullable String cause) {
        runningOnCluster.remove(job.id());
        jobs.put(job.id(), requireNonNull(jobs.get(job.id())).ended(counters, output, cause));
    }

    private void end() {
        try {
            Report report = new Report(List.copyOf(jobs.values()), List.copyOf(notices), failure, position());
            Path draft = exchange.resolve("draft.json");
            new ObjectMapper().writeValue(draft.toFile(), report);
            Files.move(draft, exchange.resolve(DriverProcess.REPORT));
            for (Map.Entry<JobID, JobConf> job : runningOnCluster.entrySet()) {
                new Cluster(job.getValue()).getJob(job.getKey()).killJob();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Each thread's innermost frame in the user's code. */
    private static List<String> position() {
        return Thread.getAllStackTraces().values().stream()
                .flatMap(JobObserver::innermostUsersFrame)
                .distinct()
                .sorted()
                .toList();
    }

    private static Stream<String> innermostUsersFrame(StackTraceElement[] stack) {
        Throwable trace = new Throwable();
        // A lambda's hidden class has a slash in its name, and no exception shows its frames.
        trace.setStackTrace(Stream.of(stack)
                .filter(frame -> !frame.getClassName().contains("/"))
                .toArray(StackTraceElement[]::new));
        return UserFrames.of(trace).lines().skip(1).limit(1);
    }
}
