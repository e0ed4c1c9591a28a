package org.splitlab.dbimport.incremental;

import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.formats.jdbc.connection.SqlFailures;
import org.splitlab.formats.jdbc.splitting.RangeSplit;
import org.splitlab.formats.jdbc.splitting.ResolvedSelection;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.formats.settings.JobSettings;

/** Waits for the transactions that are writing when a run starts, so that their rows arrive with this run and not the next. */
public final class OpenTransactions {
    private static final int DEFAULT_SECONDS = 10;

    /** InnoDB refreshes its list of transactions only if nobody has read it for a tenth of a second. */
    private static final int POLL_MILLIS = 150;

    private OpenTransactions() {}

    /** Returns a notice if some are still open after {@link IncrementSpec#WAIT}. */
    public static Optional<String> await(Configuration conf) throws IOException, InterruptedException {
        long seconds = conf.get(IncrementSpec.WAIT) == null
                ? DEFAULT_SECONDS
                : JobSettings.wholeNumber(conf, IncrementSpec.WAIT);
        long start = System.nanoTime();
        try (Session session = Session.open(conf)) {
            Sql query = ResolvedSelection.of(session).select(new RangeSplit());
            Set<String> open = new HashSet<>(session.dialect().writingTransactions(session, query));
            while (!open.isEmpty()
                    && Duration.ofNanos(System.nanoTime() - start).toSeconds() < seconds) {
                // It must hold no lock that one of them may come to wait for.
                session.restart();
                Thread.sleep(POLL_MILLIS);
                open.retainAll(session.dialect().writingTransactions(session, query));
            }
            return open.isEmpty()
                    ? Optional.empty()
                    : Optional.of((open.size() == 1 ? "A transaction was" : open.size() + " transactions were")
                            + " still open after " + seconds
                            + " s. Rows that commit from now on arrive with the next run.");
        } catch (SQLException e) {
            throw SqlFailures.onRead(e, conf);
        }
    }
}
