package org.splitlab.userjobs;

import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;
import org.apache.hadoop.security.Credentials;
import org.apache.hadoop.util.functional.FunctionRaisingIOE;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.settings.JobSettings;
import org.splitlab.userjobs.local.LocalSettings;

/** Passes a driver's calls on to Hadoop, and tells a listener what they show of its jobs. */
final class WatchedClient implements InvocationHandler {
    private final Configuration conf;
    private final ClientProtocol hadoop;
    private final JobListener listener;
    private final Map<JobID, Running> running = new ConcurrentHashMap<>();

    private record Running(SubmittedJob job, Execution execution) {}

    private WatchedClient(Configuration conf, ClientProtocol hadoop, JobListener listener) {
        this.conf = conf;
        this.hadoop = hadoop;
        this.listener = listener;
    }

    static WatchedClient connect(
            Configuration conf,
            FunctionRaisingIOE<Configuration, ClientProtocol> hadoop,
            java.nio.file.Path scratch,
            JobListener listener)
            throws IOException {
        ClientProtocol client =
                JobSettings.isLocalMode(conf) ? LocalSettings.connect(conf, hadoop, scratch) : hadoop.apply(conf);
        return new WatchedClient(conf, client, listener);
    }

    ClientProtocol asProtocol() {
        return (ClientProtocol)
                Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {ClientProtocol.class}, this);
    }

    /** For a driver that has ended without asking how its jobs did. */
    void reportFinishedJobs() throws IOException, InterruptedException {
        for (JobID id : running.keySet()) {
            status(id);
        }
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object[] args) throws Throwable {
        try {
            return switch (method.getName()) {
                case "submitJob" -> submit((JobID) args[0], (String) args[1], (Credentials) args[2]);
                case "getJobStatus" -> status((JobID) args[0]);
                default -> method.invoke(hadoop, args);
            };
        } catch (InvocationTargetException e) {
            throw e.getTargetException();
        }
    }

    private JobStatus submit(JobID id, String directory, Credentials credentials)
            throws IOException, InterruptedException {
        SubmittedJob job = SubmittedJob.read(id, new Path(directory), conf);
        Execution execution =
                JobSettings.isLocalMode(conf) ? new LocalExecution(job, listener::notice) : new ClusterExecution(job);
        listener.submitted(job);
        JobStatus status = execution.submit(hadoop, directory, credentials);
        running.put(id, new Running(job, execution));
        return status;
    }

    private JobStatus status(JobID id) throws IOException, InterruptedException {
        Running watched = running.get(id);
        if (watched == null) {
            return hadoop.getJobStatus(id);
        }
        SubmittedJob job = watched.job();
        JobStatus status = watched.execution().status(hadoop);
        if (!status.isJobComplete()) {
            double maps = status.getMapProgress();
            listener.progressed(job, job.reduces() == 0 ? maps : (maps + status.getReduceProgress()) / 2);
        } else if (running.remove(id, watched)) {
            if (status.getState() == JobStatus.State.SUCCEEDED) {
                listener.succeeded(job, hadoop.getJobCounters(id));
            } else {
                listener.failed(job, watched.execution().failure(hadoop, status));
            }
        }
        return status;
    }
}
