package org.splitlab.formats.jdbc;

import java.io.Closeable;
import java.io.IOException;
import java.sql.SQLException;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;

/**
 * Holds a job's source still for as long as it is open, as far as the database can. On PostgreSQL, planning and all maps
 * then read one snapshot. An H2 file stays locked against writers, and an H2 database in memory stays alive.
 */
public final class Snapshot implements Closeable {
    private static final String NAME = "splitlab.jdbc.snapshot";

    private final Session session;
    private final Source source;
    private final boolean frozen;

    private Snapshot(Session session, Source source, boolean frozen) {
        this.session = session;
        this.source = source;
        this.frozen = frozen;
    }

    /** Call it once the input is set, and close it once the job has ended. */
    public static Snapshot hold(Job job) throws IOException {
        Configuration conf = job.getConfiguration();
        conf.unset(NAME);
        Session session = Database.connect(conf);
        try {
            // Looking the table up also locks it against TRUNCATE, which no snapshot hides.
            Source source = Source.find(session, Selection.from(conf));
            Optional<String> name = session.dialect().exportSnapshot(session);
            name.ifPresent(exported -> conf.set(NAME, exported));
            return new Snapshot(
                    session,
                    source,
                    name.isPresent()
                            || (session.dialect() instanceof H2Dialect
                                    && session.connection().isReadOnly()));
        } catch (SQLException e) {
            session.close();
            throw SqlFailures.onRead(e);
        } catch (IOException | RuntimeException e) {
            session.close();
            throw e;
        }
    }

    static Optional<String> name(Configuration conf) {
        return Optional.ofNullable(conf.get(NAME)).filter(name -> name.matches("[\\p{XDigit}-]+"));
    }

    public Source source() {
        return source;
    }

    /** Whether no write can show while this is open. */
    public boolean isFrozen() {
        return frozen;
    }

    @Override
    public void close() {
        session.close();
    }
}
