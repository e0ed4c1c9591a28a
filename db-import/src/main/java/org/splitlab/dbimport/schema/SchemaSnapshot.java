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
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.connection.SqlFailures;
import org.splitlab.formats.jdbc.sql.Parent;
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
    private final List<String> notices = new ArrayList<>();
    private final Isolation isolation;
    private final boolean coversAllTables;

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
        schema.notices().forEach(notice -> notices.add(SourceTable.printable(notice)));
        Map<String, Parent> parents = dialect.parents(holder, schema);
        for (String name : schema.tables()) {
            add(name, parents.get(name));
        }
        Set<String> unprotected = dialect.tablesWithoutSnapshots(holder, schema.name());
        List<String> uncovered =
                schema.tables().stream().filter(unprotected::contains).toList();
        coversAllTables = uncovered.isEmpty();
        if (!coversAllTables) {
            notices.add("No snapshot covers " + listed(uncovered)
                    + ", whose storage engine has none. Such a table is read as"
                    + " it is when its turn comes, so if it is being written, it may not agree with the others.");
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

    private void add(String name, @Nullable Parent parent) throws InputException {
        String sql = schema.quote(name, holder.names());
        SourceTable table = new SourceTable(name, sql, parent == null ? sql : parent.from(), Map.of());
        boolean alone = parent != null && parent.descendants().isEmpty();
        tables.add(table.blaming(holder.configuration(), () -> {
            holder.dialect().schemas().lock(holder, alone ? table.from() : sql);
            return table;
        }));
        if (alone) {
            notices.add(table + " gets only its own rows, and not those of the tables that inherit from it.");
        } else if (parent != null) {
            notices.add(table + " gets its own rows and those of " + listed(parent.descendants())
                    + ", and not those of the other tables that inherit from it.");
        }
    }

    private static String listed(List<String> names) {
        return SourceTable.printable(String.join(", ", names));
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

    /** Whether each table can be read in the same state as the others. */
    boolean isOneState() {
        return isolation != Isolation.NONE && coversAllTables;
    }

    List<String> notices() {
        return notices;
    }

    @Override
    public void close() {
        holder.close();
    }
}
