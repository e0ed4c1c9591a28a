package org.splitlab.formats.jdbc.splitting;

import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import org.splitlab.formats.digest.RecordDigest;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;

/**
 * Makes a plan with a {@link SplitRisk} safe for a job that runs only once. It reads the source split and unsplit, and
 * plans one map if the two differ. Otherwise each split gets the digest of its rows, which its map must find again.
 */
final class SplitCheck {
    private SplitCheck() {}

    static TablePlan apply(TablePlan plan, ResolvedSelection source, SplitRisk risk) throws SQLException, IOException {
        List<RangeSplit> checked = new ArrayList<>();
        RecordDigest allSplits = RecordDigest.EMPTY;
        // In a transaction of their own, as the maps will be.
        try (Session other = Session.open(source.session().configuration())) {
            for (RangeSplit split : plan.splits()) {
                RecordDigest rows = digest(other, source.select(split));
                checked.add(split.expecting(rows));
                allSplits = allSplits.plus(rows);
            }
        }
        if (allSplits.equals(digest(source.session(), source.select(source.unsplit(plan.rows()))))) {
            return new TablePlan(plan.rows(), plan.mapsAsked(), plan.key(), plan.method(), checked, plan.notices());
        }
        return TablePlan.unsplit(source, plan.rows(), plan.mapsAsked(), plan.key(), List.of(risk.notice(source)));
    }

    /** Some drivers hand over a large object only once, and that is for the job's own row class. */
    static long hash(ResultSet row) throws SQLException {
        return RowHash.of(row, type -> type != Types.BLOB && type != Types.CLOB && type != Types.NCLOB);
    }

    private static RecordDigest digest(Session session, Sql query) throws SQLException {
        RecordDigest digest = RecordDigest.EMPTY;
        try (ResultSet row = session.query(query)) {
            while (row.next()) {
                digest = digest.add(hash(row));
            }
        }
        return digest;
    }
}
