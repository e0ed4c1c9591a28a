package org.splitlab.formats.files.requests;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.Closeable;
import java.io.IOException;
import java.security.PrivilegedAction;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.util.functional.CallableRaisingIOE;
import org.apache.hadoop.util.functional.FunctionRaisingIOE;
import org.apache.hadoop.util.functional.FutureIO;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.InputException;
import org.splitlab.formats.files.FileSettings;
import org.splitlab.formats.local.DirectLocalFileSystem;
import org.splitlab.formats.settings.JobSettings;

/** Threads that send requests to a file system ahead of the one thread that owns them, and as its user. */
public final class RequestPool implements Closeable {
    private static final int MAX_THREADS = 256;
    private static final int IDLE_SECONDS = 10;
    /** A read from a socket may ignore an interrupt. Its thread then closes the file whenever the read ends. */
    private static final int STOP_SECONDS = 10;

    private final int threads;
    private final boolean servesLocalFiles;
    private @Nullable ThreadPoolExecutor executor;

    /** Starts no thread until there is a request. */
    public RequestPool(Configuration conf, int defaultThreads) throws InputException {
        boolean given = conf.get(FileSettings.READ_AHEAD_THREADS) != null;
        servesLocalFiles = given;
        threads = given
                ? (int) Math.min(MAX_THREADS, JobSettings.wholeNumber(conf, FileSettings.READ_AHEAD_THREADS))
                : defaultThreads;
    }

    public int threads() {
        return threads;
    }

    /** A local disk answers sooner than a thread wakes. A mounted one may not, so the setting can ask for threads. */
    public boolean serves(Path file) {
        return threads > 0 && (servesLocalFiles || !DirectLocalFileSystem.isLocal(file));
    }

    /** Starts a request. What is returned waits for its answer, or throws what the request threw. */
    public <T> CallableRaisingIOE<T> send(CallableRaisingIOE<T> request) throws IOException {
        if (executor == null) {
            executor = newExecutor(UserGroupInformation.getCurrentUser());
        }
        Future<T> answer = executor.submit(request::apply);
        return () -> FutureIO.awaitFuture(answer);
    }

    /** The answer for each path, in order. A lone request, or one that isn't served, is made when it is asked for. */
    public <T> List<CallableRaisingIOE<T>> sendAll(List<Path> paths, FunctionRaisingIOE<Path, T> request)
            throws IOException {
        List<CallableRaisingIOE<T>> answers = new ArrayList<>();
        for (Path path : paths) {
            CallableRaisingIOE<T> one = () -> request.apply(path);
            answers.add(paths.size() > 1 && serves(path) ? send(one) : one);
        }
        return answers;
    }

    private ThreadPoolExecutor newExecutor(UserGroupInformation user) {
        ThreadPoolExecutor pool =
                new ThreadPoolExecutor(threads, threads, IDLE_SECONDS, SECONDS, new LinkedBlockingQueue<>(), work -> {
                    PrivilegedAction<@Nullable Void> action = () -> {
                        work.run();
                        return null;
                    };
                    Thread thread = new Thread(() -> user.doAs(action), "splitlab-read-ahead");
                    thread.setDaemon(true);
                    return thread;
                });
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }

    /** Drops the requests that haven't begun, interrupts the others and waits for them, in a killed task too. */
    @Override
    public void close() {
        if (executor == null) {
            return;
        }
        executor.shutdownNow();
        boolean interrupted = Thread.interrupted();
        try {
            executor.awaitTermination(STOP_SECONDS, SECONDS);
        } catch (InterruptedException again) {
            interrupted = true;
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
