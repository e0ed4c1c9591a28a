package org.splitlab.formats.jdbc.splitting;

import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.splitlab.formats.jdbc.Database;
import org.splitlab.formats.jdbc.connection.Session;
import org.splitlab.formats.jdbc.sql.ResolvedSelection;
import org.splitlab.formats.jdbc.sql.Sql;

/**
 * Makes a plan with a {@link SplitRisk} safe for a job that runs only once. It reads the source split and unsplit, and
 * plans one map if the two differ. Otherwise each split gets the digest of its rows, which its map must find again.
 */
public final class SplitCheck {
    private SplitCheck() {}

    public static TablePlan apply(TablePlan plan, ResolvedSelection source) throws SQLException, IOException {
        Optional<SplitRisk> risk = plan.splits().size() > 1 ? SplitRisk.of(source) : Optional.empty();
        if (risk.isEmpty()) {
            return plan;
        }
        List<RangeSplit> checked = new ArrayList<>();
        RowDigest allSplits = RowDigest.EMPTY;
        // In a transaction of their own, as the maps will be.
        try (Session other = Database.connect(source.session().configuration())) {
            for (RangeSplit split : plan.splits()) {
                RowDigest rows = digest(other, source.select(split));
                checked.add(split.expecting(rows));
                allSplits = allSplits.plus(rows);
            }
        }
        if (allSplits.equals(digest(source.session(), source.select(source.split(0, plan.rows(), Sql.EMPTY, ""))))) {
            return new TablePlan(plan.rows(), plan.mapsAsked(), plan.key(), plan.method(), checked, plan.notices());
        }
        return TablePlan.unsplit(
                source,
                plan.rows(),
                plan.mapsAsked(),
                plan.key(),
                List.of(risk.get().notice(source)));
    }

    /** Some drivers hand over a large object only once, and that is for the job's own row class. */
    static RowDigest ofRow(ResultSet row) throws SQLException {
        return RowDigest.of(row, type -> type != Types.BLOB && type != Types.CLOB && type != Types.NCLOB);
    }

    private static RowDigest digest(Session session, Sql query) throws SQLException {
        RowDigest digest = RowDigest.EMPTY;
        try (ResultSet row = session.query(query)) {
            while (row.next()) {
                digest = digest.plus(ofRow(row));
            }
        }
        return digest;
    }
}
