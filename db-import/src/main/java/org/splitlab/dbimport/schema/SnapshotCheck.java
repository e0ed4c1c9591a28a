package org.splitlab.dbimport.schema;

import java.io.IOException;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.splitlab.dbimport.schema.SchemaSnapshot.Isolation;
import org.splitlab.dbimport.validation.ConsistencyCheck;
import org.splitlab.dbimport.validation.ConsistencyCheck.InconsistentSplitsException;
import org.splitlab.formats.digest.RecordDigest;
import org.splitlab.formats.jdbc.JdbcSettings;
import org.splitlab.formats.jdbc.connection.SqlFailures;
import org.splitlab.formats.jdbc.connection.TaskSession;
import org.splitlab.formats.jdbc.splitting.TablePlanner;
import org.splitlab.formats.jdbc.sql.SchemaDialect;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.messages.Numbers;

/**
 * Checks that several maps have read one state of the database. Where each has a snapshot of its own, that holds if
 * nothing was committed meanwhile, or else if one transaction finds just the rows that they read.
 */
final class SnapshotCheck {
    private final Configuration conf;
    private final SchemaSnapshot snapshot;
    private final boolean mapsHaveOwnSnapshots;
    private final Writes before;

    private record Writes(Map<String, String> lastOfTable, Optional<String> commitCounter) {
        static final Writes UNWATCHED = new Writes(Map.of(), Optional.empty());
    }

    /** Make it before planning. */
    SnapshotCheck(Configuration conf, SchemaSnapshot snapshot) throws IOException {
        this.conf = conf;
        this.snapshot = snapshot;
        mapsHaveOwnSnapshots = snapshot.isolation() == Isolation.TRANSACTION && TablePlanner.mapsAsked(conf) > 1;
        before = mapsHaveOwnSnapshots ? writes() : Writes.UNWATCHED;
    }

    /** Call it after planning. It spares a database that is being written a job that would be thrown away. */
    void start(SchemaPlan plan) throws IOException {
        boolean unshared = mapsHaveOwnSnapshots && plan.maps().size() > 1;
        conf.setBoolean(ChunkInputFormat.CHECKSUM, unshared);
        if (unshared) {
            requireUnwritten(writes());
        }
    }

    /** Throws an {@link InconsistentSplitsException} if the maps' rows can't be trusted. */
    void verify(SchemaPlan plan, Function<SchemaPlan.Table, RecordDigest> read) throws IOException {
        if (plan.maps().size() == 1 || plan.isolation() == Isolation.NONE) {
            return;
        }
        for (SchemaPlan.Table table : plan.tables()) {
            long rows = read.apply(table).records();
            if (rows != table.rows()) {
                throw mapsHaveOwnSnapshots
                        ? written(table.source())
                        : new InconsistentSplitsException("One map reads all tables, because the maps found "
                                + Numbers.count(rows, "row") + " in " + table.source() + " where it had "
                                + Numbers.grouped(table.rows()) + ".");
            }
        }
        if (mapsHaveOwnSnapshots) {
            Writes after = writes();
            requireUnwritten(after);
            if (after.commitCounter.isEmpty() || !after.commitCounter.equals(before.commitCounter)) {
                compareWithOneTransaction(plan, read);
            }
        }
    }

    static InconsistentSplitsException written(SourceTable table) {
        return new InconsistentSplitsException(
                "One map reads all tables in one transaction, so that foreign keys hold: "
                        + table + " was written during the import, and this database can't share a snapshot among maps."
                        + " To begin with one map, use " + JdbcSettings.MAPS + "=1.");
    }

    private Writes writes() throws IOException {
        try (Session session = Session.open(conf)) {
            SchemaDialect dialect = session.dialect().schemas();
            return new Writes(dialect.lastWrites(session, snapshot.schema().name()), dialect.commitCounter(session));
        } catch (SQLException e) {
            throw SqlFailures.onRead(e, conf);
        }
    }

    private void requireUnwritten(Writes now) throws InconsistentSplitsException {
        for (SourceTable table : snapshot.tables()) {
            String last = now.lastOfTable.get(table.name());
            if (last != null && !last.equals(before.lastOfTable.get(table.name()))) {
                throw written(table);
            }
        }
    }

    /** Small tables come first, since the first difference ends it. */
    private void compareWithOneTransaction(SchemaPlan plan, Function<SchemaPlan.Table, RecordDigest> read)
            throws IOException {
        Configuration own = new JobConf(conf);
        try (TaskSession database = new TaskSession(own, () -> {})) {
            database.await(Session::beginTables);
            for (SchemaPlan.Table table : plan.tables().stream()
                    .sorted(Comparator.comparingLong(SchemaPlan.Table::rows))
                    .toList()) {
                table.source().selectIn(own);
                if (!table.source()
                        .blaming(own, () -> ConsistencyCheck.digest(database))
                        .equals(read.apply(table))) {
                    throw written(table.source());
                }
                database.await(Session::releaseTables);
            }
        }
    }
}
