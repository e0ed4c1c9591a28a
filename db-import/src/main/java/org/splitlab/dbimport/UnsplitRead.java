package org.splitlab.dbimport;

import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.JdbcSettings;
import org.splitlab.formats.jdbc.Snapshot;
import org.splitlab.formats.jdbc.connection.TaskSession;
import org.splitlab.formats.jdbc.splitting.RangeSplit;
import org.splitlab.formats.jdbc.splitting.RowDigest;
import org.splitlab.formats.jdbc.splitting.SplitRisk;
import org.splitlab.jobs.FinishedJob;

/**
 * Checks that the maps have read one evaluation of the source. Where there is a {@link SplitRisk}, it reads the source
 * unsplit while they run, and compares the digests of the lines.
 */
final class UnsplitRead implements Closeable {
    private static final String UNDER_WAY = "splitlab.import.unsplit.read";

    private final Snapshot snapshot;
    private final @Nullable BackgroundRead read;

    /** Call it before the job is submitted. */
    UnsplitRead(ImportJob prepared) throws InputException {
        snapshot = prepared.snapshot();
        Configuration conf = prepared.job().getConfiguration();
        conf.setBoolean(UNDER_WAY, snapshot.splitRisk().isPresent() && JdbcSettings.maps(conf) > 1);
        read = isUnderWay(conf) ? new BackgroundRead(conf, UnsplitRead::digest) : null;
    }

    /** Whether rows have to be digested as they are read. */
    static boolean isUnderWay(Configuration conf) {
        return conf.getBoolean(UNDER_WAY, false);
    }

    /** Why the job's output can't be kept; empty if it can. */
    Optional<String> objection(FinishedJob done) throws IOException, InterruptedException {
        if (done.maps() == 1) {
            return Optional.empty();
        }
        long rows = done.count(ImportMapper.Counter.ROWS);
        if (read != null) {
            boolean same = read.await().equals(new RowDigest(rows, done.count(ImportMapper.Counter.CHECKSUM)));
            return same ? Optional.empty() : snapshot.splitRisk().map(risk -> risk.notice(snapshot.source()));
        }
        if (snapshot.wasReloaded()) {
            return Optional.of("One map reads all of " + snapshot.source()
                    + ", because it was truncated or rebuilt while its splits were read.");
        }
        // Where no write can show, the planned count is a check that costs nothing.
        long planned = RowBatchInputFormat.plannedRows(done.conf());
        return snapshot.isFrozen() && rows != planned
                ? Optional.of("One map reads all of " + snapshot.source() + ", because its splits held " + rows
                        + " rows where it had " + planned + ".")
                : Optional.empty();
    }

    private static RowDigest digest(TaskSession database) throws IOException {
        RowDigest digest = RowDigest.EMPTY;
        for (RowStream rows = RowStream.open(database, new RangeSplit()); rows.next(); ) {
            digest = digest.plus(rows.batch().digest());
        }
        return digest;
    }

    @Override
    public void close() {
        if (read != null) {
            read.close();
        }
    }
}
