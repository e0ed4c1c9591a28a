package org.splitlab.formats.jdbc.connection;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.sql.SQLException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.Progressable;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.jdbc.sql.Session;

/**
 * A map's {@link Session}. While the map waits for the database, it reports progress, so that a query may take longer
 * than {@code mapreduce.task.timeout} to send a row. If the map's thread is interrupted, it cancels the query.
 */
public final class TaskSession implements Closeable {
    private static final long POLL_MILLIS = 250;

    private final Configuration conf;
    private final Thread watcher;
    private volatile @Nullable Session session;
    private volatile boolean waiting;
    private volatile boolean cancelled;

    /** Work that waits for the database. */
    @FunctionalInterface
    public interface Call<T> {
        T with(Session session) throws SQLException, IOException;
    }

    /** Connects on the first call of {@link #await}. */
    public TaskSession(Configuration conf, Progressable task) {
        this.conf = conf;
        Thread map = Thread.currentThread();
        watcher = new Thread(() -> watch(map, task), "database watcher");
        watcher.setDaemon(true);
        watcher.start();
    }

    public <T> T await(Call<T> call) throws IOException {
        if (cancelled) {
            throw new InterruptedIOException("The read was cancelled.");
        }
        waiting = true;
        try {
            Session open = session;
            if (open == null) {
                open = Session.open(conf);
                session = open;
            }
            return call.with(open);
        } catch (SQLException e) {
            throw SqlFailures.onRead(e, conf);
        } finally {
            waiting = false;
        }
    }

    /** From another thread: makes the current or the next {@link #await} fail. */
    public void cancel() {
        cancelled = true;
    }

    private void watch(Thread map, Progressable task) {
        try {
            while (true) {
                Thread.sleep(POLL_MILLIS);
                Session open = session;
                if ((cancelled || map.isInterrupted()) && open != null) {
                    open.cancel();
                } else if (waiting) {
                    task.progress();
                }
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        watcher.interrupt();
        Session open = session;
        if (open != null) {
            open.close();
        }
    }
}
