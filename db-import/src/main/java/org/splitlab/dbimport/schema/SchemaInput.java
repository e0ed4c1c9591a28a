package org.splitlab.dbimport.schema;

import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRConfig;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.DatabaseInput;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.connection.SqlFailures;
import org.splitlab.formats.jdbc.sql.Schema;
import org.splitlab.formats.jdbc.sql.Session;

/**
 * Which tables to read.
 *
 * @param schema its name as in SQL; null for the connection's own
 * @param excluded tables to leave out, by their names as in SQL; each item may hold several, separated by commas
 */
public record SchemaInput(DatabaseInput database, @Nullable String schema, List<String> excluded) {
    /** What messages call {@link #excluded}. */
    public static final String EXCLUDED = "splitlab.import.exclude.tables";

    /** Connects, and looks the tables up. */
    public Schema list(Configuration given) throws IOException {
        Job job = Job.getInstance(given);
        Configuration conf = job.getConfiguration();
        // No task will run, so no database file has to be copied for a cluster.
        conf.set(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME);
        database.configure(job);
        try (Session session = Session.open(conf)) {
            return find(session);
        } catch (SQLException e) {
            throw SqlFailures.onRead(e, conf);
        }
    }

    Schema find(Session session) throws SQLException, InputException {
        Schema all = Schema.find(session, schema);
        return excluded.isEmpty() ? all : all.without(String.join(",", excluded), session);
    }
}
