package org.splitlab.dbimport.schema;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSError;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.splitlab.dbimport.TableOutput;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.Selection;
import org.splitlab.formats.jdbc.connection.SqlFailures;
import org.splitlab.formats.jdbc.splitting.InvisibleColumns;
import org.splitlab.formats.jdbc.splitting.ResolvedSelection;
import org.splitlab.formats.local.FileNames;
import org.splitlab.jobs.Causes;

/**
 * One of a job's tables. The code of a single import finds its table in the configuration, so it serves each in turn.
 *
 * @param name with no quotes
 * @param sql the qualified name, in the database's quotes
 * @param from what stands for it after FROM, which may leave out the tables that inherit from it
 * @param chosenTypes its settings under {@link TableOutput#CHOSEN_TYPES}, without that prefix
 */
public record SourceTable(String name, String sql, String from, Map<String, String> chosenTypes) {
    /** How a message for a single import names the setting, when it advises a query. */
    private static final String QUERY_SETTING = " (" + DBConfiguration.INPUT_QUERY + ")";

    /** Work on one table. */
    @FunctionalInterface
    interface Work<T> {
        T run() throws SQLException, IOException, InterruptedException;
    }

    /** Makes it the table that the configuration names. */
    void selectIn(Configuration conf) {
        Selection.ofTable(sql).storeIn(conf);
        conf.setBoolean(ResolvedSelection.NAMES_ONLY, true);
        conf.set(ResolvedSelection.FROM, from);
        conf.setBoolean(InvisibleColumns.INCLUDED, true);
        conf.getPropsWithPrefix(TableOutput.CHOSEN_TYPES)
                .keySet()
                .forEach(key -> conf.unset(TableOutput.CHOSEN_TYPES + key));
        chosenTypes.forEach((key, type) -> conf.set(TableOutput.CHOSEN_TYPES + key, type));
    }

    SourceTable withTypesOf(Configuration conf) {
        return new SourceTable(name, sql, from, conf.getPropsWithPrefix(TableOutput.CHOSEN_TYPES));
    }

    /** Does the work, and names this table in any failure. */
    <T> T blaming(Configuration conf, Work<T> work) throws InputException {
        try {
            return work.run();
        } catch (SQLException e) {
            throw failure(SqlFailures.onRead(e, conf));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw failure(e);
        } catch (IOException | RuntimeException | FSError | OutOfMemoryError e) {
            throw failure(e);
        }
    }

    private InputException failure(Throwable cause) {
        String reason = Causes.describe(cause);
        if (reason.contains(QUERY_SETTING)) {
            reason = reason.replace(QUERY_SETTING, "")
                    + " A query needs an import of its own: leave this table out with " + SchemaInput.EXCLUDED + ".";
        }
        return new InputException("Cannot import the table " + this + ". " + reason, cause);
    }

    void write(DataOutput out) throws IOException {
        WritableUtils.writeStringArray(out, new String[] {name, sql, from});
        out.writeInt(chosenTypes.size());
        for (Map.Entry<String, String> type : chosenTypes.entrySet()) {
            WritableUtils.writeStringArray(out, new String[] {type.getKey(), type.getValue()});
        }
    }

    static SourceTable read(DataInput in) throws IOException {
        String[] names = WritableUtils.readStringArray(in);
        Map<String, String> types = new HashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            String[] type = WritableUtils.readStringArray(in);
            types.put(type[0], type[1]);
        }
        return new SourceTable(names[0], names[1], names[2], types);
    }

    /** For a message, in which no character of it may break the line or move the cursor. */
    @Override
    public String toString() {
        return printable(name);
    }

    public static String printable(String name) {
        return FileNames.asColumn(name).replaceAll("\\p{Cc}", "?");
    }
}
