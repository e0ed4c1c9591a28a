package org.splitlab.dbimport.schema;

import java.io.Closeable;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.connection.SqlFailures;
import org.splitlab.formats.jdbc.sql.Schema;
import org.splitlab.formats.jdbc.sql.SchemaDialect;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.messages.Numbers;

/** A schema's tables, and one state of them all where the database can share that among maps. */
public final class SchemaSnapshot implements Closeable {
    public static final int MAX_TABLES = 10_000;

    private final Session holder;
    private final Schema schema;
    private final List<SourceTable> tables = new ArrayList<>();
    private final Isolation isolation;

    /** What hides other programs' writes from the maps. */
    public enum Isolation {
        SHARED_SNAPSHOT,
        /** Each map has a snapshot of its own. */
        TRANSACTION,
        NONE
    }

    private SchemaSnapshot(Session holder, SchemaInput input) throws SQLException, IOException {
        this.holder = holder;
        Configuration conf = holder.configuration();
        SchemaDialect dialect = holder.dialect().schemas();
        schema = input.find(holder);
        checkSize(input);
        Set<String> parents = dialect.parents(holder, schema.name());
        for (String name : schema.tables()) {
            SourceTable table =
                    new SourceTable(name, schema.quote(name, holder.names()), parents.contains(name), Map.of());
            tables.add(table.blaming(conf, () -> {
                dialect.lock(holder, (table.only() ? "ONLY " : "") + table.sql());
                return table;
            }));
        }
        Optional<String> shared = dialect.holdSnapshot(holder);
        if (shared.isPresent()) {
            conf.set(Session.SNAPSHOT, shared.get());
            isolation = Isolation.SHARED_SNAPSHOT;
        } else {
            holder.connection().rollback();
            isolation = dialect.hasTransactionSnapshots() ? Isolation.TRANSACTION : Isolation.NONE;
        }
    }

    /** Names the database in the job. Close it once the job has ended. */
    public static SchemaSnapshot hold(Job job, SchemaInput input) throws IOException {
        Configuration conf = job.getConfiguration();
        conf.unset(Session.SNAPSHOT);
        input.database().configure(job);
        Session holder = Session.open(conf);
        try {
            return new SchemaSnapshot(holder, input);
        } catch (SQLException e) {
            holder.close();
            throw SqlFailures.onRead(e, conf);
        } catch (IOException | RuntimeException e) {
            holder.close();
            throw e;
        }
    }

    private void checkSize(SchemaInput input) throws SQLException, InputException {
        String subject = schema.name().isEmpty() ? "The database" : "The schema " + schema.name();
        int count = schema.tables().size();
        if (count == 0) {
            throw new InputException(
                    input.excluded().isEmpty()
                            ? subject + " has no tables." + Schema.others(holder, schema.name())
                            : "All tables are excluded, so there is nothing to import.");
        }
        if (count > MAX_TABLES) {
            throw new InputException(subject + " has " + Numbers.count(count, "table") + ", and one job takes "
                    + Numbers.grouped(MAX_TABLES) + ". Exclude some, and import them in another.");
        }
    }

    Schema schema() {
        return schema;
    }

    List<SourceTable> tables() {
        return tables;
    }

    Isolation isolation() {
        return isolation;
    }

    @Override
    public void close() {
        holder.close();
    }
}
