package org.splitlab.userjobs;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;
import org.apache.hadoop.util.functional.FunctionRaisingIOE;
import org.splitlab.formats.InputException;
import org.splitlab.formats.settings.JobSettings;
import org.splitlab.formats.settings.SettingSource;
import org.splitlab.userjobs.readonly.ReadOnlyAgent;
import org.splitlab.userjobs.readonly.SkippedChanges;

/**
 * The job that a driver submits first. The driver is held at that point for the rest of this process, so no task runs,
 * and the static fields that it has set stay as the job's InputFormat would find them.
 *
 * @param conf as the driver built it, before Hadoop has connected or changed anything. Its class loader finds the job's classes
 * @param skippedChanges what the driver would have done to files, as in "delete /out"
 */
public record FirstJob(JobConf conf, List<SkippedChanges.Change> skippedChanges) {
    /**
     * Runs the driver up to its first submission. What it prints goes to stderr.
     *
     * @param onExit told if the driver calls {@code System.exit} first, and the JVM then ends with the code 1, whatever the driver gave
     */
    public static FirstJob of(Driver driver, Duration patience, Consumer<String> notices, Consumer<String> onExit)
            throws IOException, InterruptedException {
        if (!ReadOnlyAgent.isActive()) {
            throw new IllegalStateException("A driver may be explained only in a JVM that can't change files.");
        }
        CompletableFuture<JobConf> submitted = new CompletableFuture<>();
        Thread thread = new Thread(() -> runUntilSubmission(driver, notices, submitted), "driver");
        thread.setDaemon(true);
        UnexpectedExit exit = new UnexpectedExit(
                () -> onExit.accept("The driver called System.exit before it submitted a job. Check its arguments."));
        System.setOut(System.err);
        thread.start();
        try {
            return new FirstJob(submitted.get(patience.toMillis(), TimeUnit.MILLISECONDS), SkippedChanges.soFar());
        } catch (ExecutionException e) {
            throw e.getCause() instanceof IOException failure
                    ? failure
                    : new DriverException(requireNonNull(e.getCause()));
        } catch (TimeoutException e) {
            Throwable position = new Throwable("It is at:");
            position.setStackTrace(thread.getStackTrace());
            throw new DriverTimeoutException(patience, UserFrames.of(position).replace("java.lang.Throwable: ", ""));
        } finally {
            exit.close();
        }
    }

    private static void runUntilSubmission(
            Driver driver, Consumer<String> notices, CompletableFuture<JobConf> submitted) {
        SkippedChanges.includePlainJavaOnThisThread();
        try {
            driver.call(notices, (conf, hadoop) -> {
                if (!isSubmitting()) {
                    return connectOnly(conf, hadoop);
                }
                submitted.complete(new JobConf(conf));
                while (true) {
                    LockSupport.park();
                }
            });
            submitted.completeExceptionally(
                    new InputException("The driver ended without submitting a job. Check its arguments."));
        } catch (IOException | InterruptedException | RuntimeException | Error e) {
            submitted.completeExceptionally(e);
        }
    }

    /**
     * The old API's JobClient connects for its own sake, and some drivers ask it for the cluster's size. In local mode
     * that resets the requested maps, which would then pass for the driver's doing.
     */
    private static ClientProtocol connectOnly(
            Configuration conf, FunctionRaisingIOE<Configuration, ClientProtocol> hadoop) throws IOException {
        ClientProtocol client = hadoop.apply(conf);
        if (JobSettings.isLocalMode(conf)) {
            SettingSource.setAsDefault(conf, MRJobConfig.NUM_MAPS, "1");
        }
        return client;
    }

    private static boolean isSubmitting() {
        return StackWalker.getInstance()
                .walk(frames -> frames.anyMatch(frame -> frame.getClassName().equals(Job.class.getName())
                        && frame.getMethodName().equals("submit")));
    }
}
