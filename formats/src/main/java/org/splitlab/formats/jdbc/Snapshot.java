package org.splitlab.formats.jdbc;

import java.io.Closeable;
import java.io.IOException;
import java.sql.SQLException;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.splitlab.formats.jdbc.connection.Session;
import org.splitlab.formats.jdbc.connection.SqlFailures;
import org.splitlab.formats.jdbc.splitting.RangeSplit;
import org.splitlab.formats.jdbc.splitting.SplitRisk;
import org.splitlab.formats.jdbc.sql.ResolvedSelection;

/**
 * Holds a job's source still for as long as it is open, as far as the database can. On PostgreSQL, planning and all maps
 * then read one snapshot. An H2 file stays locked against writers, and a database in memory stays alive.
 */
public final class Snapshot implements Closeable {
    private static final String NAME = "splitlab.jdbc.snapshot";

    private final Session session;
    private final ResolvedSelection source;
    private final Optional<SplitRisk> splitRisk;

    private Snapshot(Session session, ResolvedSelection source, Optional<SplitRisk> splitRisk) {
        this.splitRisk = splitRisk;
        this.session = session;
        this.source = source;
    }

    /** Call it once the input is set, and close it once the job has ended. */
    public static Snapshot hold(Job job) throws IOException {
        Configuration conf = job.getConfiguration();
        conf.unset(NAME);
        Session session = Database.connect(conf);
        try {
            ResolvedSelection source = ResolvedSelection.of(session);
            Optional<String> name = session.dialect().holdSnapshot(session, source.select(new RangeSplit()));
            name.ifPresent(held -> conf.set(NAME, held));
            Optional<SplitRisk> splitRisk = SplitRisk.of(source);
            if (name.isEmpty()) {
                // Looking the table up has locked it, which would only hold up others.
                session.connection().rollback();
                session.dialect().watchForReload(session);
            }
            return new Snapshot(session, source, splitRisk);
        } catch (SQLException e) {
            session.close();
            throw SqlFailures.onRead(e);
        } catch (IOException | RuntimeException e) {
            session.close();
            throw e;
        }
    }

    public static Optional<String> name(Configuration conf) {
        return Optional.ofNullable(conf.get(NAME)).filter(name -> name.matches("[\\w-]+"));
    }

    public ResolvedSelection source() {
        return source;
    }

    /** Empty if the source's splits are certain to add up to one evaluation of it. */
    public Optional<SplitRisk> splitRisk() {
        return splitRisk;
    }

    /** Without a snapshot, whether the source is known to have been truncated or rebuilt since this was opened. */
    public boolean wasReloaded() {
        return session.dialect().wasReloaded(session, source);
    }

    /** Whether no write can show while this is open. */
    public boolean isFrozen() {
        return session.snapshot().isPresent();
    }

    @Override
    public void close() {
        session.close();
    }
}
