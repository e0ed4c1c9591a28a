package org.splitlab.formats.jdbc;

import java.io.Closeable;
import java.io.IOException;
import java.sql.SQLException;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.splitlab.formats.jdbc.connection.SqlFailures;
import org.splitlab.formats.jdbc.splitting.RangeSplit;
import org.splitlab.formats.jdbc.splitting.ResolvedSelection;
import org.splitlab.formats.jdbc.sql.Session;

/**
 * Hides other programs' writes from a job for as long as it is open, as far as the database allows. On PostgreSQL,
 * planning and all maps then read one snapshot. An H2 file stays locked against writers, and a database in memory stays
 * alive.
 *
 * <pre>{@code
 * try (Snapshot snapshot = Snapshot.hold(job)) {
 *     job.waitForCompletion(true);
 * }
 * }</pre>
 */
public final class Snapshot implements Closeable {
    private final Session session;
    private final String from;

    private Snapshot(Session session, String from) {
        this.session = session;
        this.from = from;
    }

    /** Call it once the input is set, and close it once the job has ended. */
    public static Snapshot hold(Job job) throws IOException {
        Configuration conf = job.getConfiguration();
        conf.unset(Session.SNAPSHOT);
        Session session = Session.open(conf);
        try {
            ResolvedSelection source = ResolvedSelection.of(session);
            Optional<String> name = session.dialect().holdSnapshot(session, source.select(new RangeSplit()));
            name.ifPresent(held -> conf.set(Session.SNAPSHOT, held));
            if (name.isEmpty()) {
                // Looking the table up has locked it, which would only hold up others.
                session.connection().rollback();
                session.dialect().watchForReload(session);
            }
            return new Snapshot(session, source.from());
        } catch (SQLException e) {
            session.close();
            throw SqlFailures.onRead(e, conf);
        } catch (IOException | RuntimeException e) {
            session.close();
            throw e;
        }
    }

    /** Where writes aren't hidden: whether the table is known to have been truncated or rebuilt since {@link #hold}. */
    public boolean wasReloaded() {
        return session.dialect().wasReloaded(session, from);
    }

    /** Whether the database does hide all writes while this is open. */
    public boolean isFrozen() {
        return session.snapshot().isPresent();
    }

    @Override
    public void close() {
        session.close();
    }
}
