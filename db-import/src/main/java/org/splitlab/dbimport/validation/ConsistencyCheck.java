package org.splitlab.dbimport.validation;

import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.read.RowStream;
import org.splitlab.formats.digest.RecordDigest;
import org.splitlab.formats.jdbc.Snapshot;
import org.splitlab.formats.jdbc.connection.TaskSession;
import org.splitlab.formats.jdbc.splitting.RangeSplit;
import org.splitlab.formats.jdbc.splitting.SplitRisk;
import org.splitlab.formats.jdbc.splitting.TablePlan;
import org.splitlab.formats.jdbc.splitting.TablePlanner;
import org.splitlab.messages.Numbers;

/**
 * Checks that the maps have read one evaluation of the source. Where there is a {@link SplitRisk}, it reads the source
 * unsplit while they run, and compares the digests of the rows.
 */
public final class ConsistencyCheck implements Closeable {
    private static final String NEEDS_CHECKSUM = "splitlab.import.unsplit.read";

    private final Snapshot snapshot;
    private String source = "";
    private String riskNotice = "";
    private @Nullable BackgroundRead unsplitRead;

    /** The job's output can't be kept. The message is the notice for the run with one map that replaces it. */
    public static final class InconsistentSplitsException extends IOException {
        private static final long serialVersionUID = 1;

        public InconsistentSplitsException(String notice) {
            super(notice);
        }
    }

    public ConsistencyCheck(Snapshot snapshot) {
        this.snapshot = snapshot;
    }

    /** Whether the maps have to sum the hashes of their rows. */
    public static boolean needsChecksum(Configuration conf) {
        return conf.getBoolean(NEEDS_CHECKSUM, false);
    }

    /** Call it before planning, which the unsplit read then runs beside. */
    public void start(TablePlanner planner, Configuration conf) {
        source = planner.source().toString();
        Optional<SplitRisk> risk = planner.risk();
        conf.setBoolean(NEEDS_CHECKSUM, risk.isPresent());
        if (risk.isPresent()) {
            riskNotice = risk.get().notice(planner.source());
            unsplitRead = new BackgroundRead(conf, ConsistencyCheck::digest);
        }
    }

    /** Throws an {@link InconsistentSplitsException} if the maps' rows can't be trusted. */
    public void verify(TablePlan plan, RecordDigest ofMaps) throws IOException, InterruptedException {
        if (plan.splits().size() == 1) {
            return;
        }
        String oneMap = "One map reads all of " + source + ", because ";
        if (unsplitRead != null) {
            if (!unsplitRead.await().equals(ofMaps)) {
                throw new InconsistentSplitsException(riskNotice);
            }
        } else if (snapshot.wasReloaded()) {
            throw new InconsistentSplitsException(oneMap + "it was truncated or rebuilt while its splits were read.");
        } else if (snapshot.isFrozen() && ofMaps.records() != plan.rows()) {
            // Where writes are hidden, the planned count is a check that costs nothing.
            throw new InconsistentSplitsException(oneMap + "its splits held " + Numbers.count(ofMaps.records(), "row")
                    + " where it had " + Numbers.grouped(plan.rows()) + ".");
        }
    }

    /** Of one unsplit read of the session's source. */
    public static RecordDigest digest(TaskSession database) throws IOException {
        RecordDigest digest = RecordDigest.EMPTY;
        for (RowStream rows = RowStream.open(database, new RangeSplit()); rows.next(); ) {
            digest = digest.plus(rows.batch().digest());
        }
        return digest;
    }

    @Override
    public void close() {
        if (unsplitRead != null) {
            unsplitRead.close();
        }
    }
}
