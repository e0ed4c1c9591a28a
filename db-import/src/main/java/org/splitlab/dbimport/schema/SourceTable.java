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
import org.splitlab.dbimport.TableOutput;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.Selection;
import org.splitlab.formats.jdbc.connection.SqlFailures;
import org.splitlab.formats.jdbc.splitting.ResolvedSelection;
import org.splitlab.formats.local.FileNames;
import org.splitlab.jobs.Causes;

/**
 * One of a job's tables. The code of a single import finds its table in the configuration, so it serves each in turn.
 *
 * @param name with no quotes
 * @param sql the qualified name, in the database's quotes
 * @param only whether to leave out the rows of the tables that inherit from it
 * @param chosenTypes its settings under {@link TableOutput#CHOSEN_TYPES}, without that prefix
 */
public record SourceTable(String name, String sql, boolean only, Map<String, String> chosenTypes) {
    /** Work on one table. */
    @FunctionalInterface
    interface Work<T> {
        T run() throws SQLException, IOException, InterruptedException;
    }

    /** Makes it the table that the configuration names. */
    void selectIn(Configuration conf) {
        Selection.ofTable(sql).storeIn(conf);
        conf.setBoolean(ResolvedSelection.NAMES_ONLY, true);
        conf.setBoolean(ResolvedSelection.ONLY, only);
        conf.getPropsWithPrefix(TableOutput.CHOSEN_TYPES)
                .keySet()
                .forEach(key -> conf.unset(TableOutput.CHOSEN_TYPES + key));
        chosenTypes.forEach((key, type) -> conf.set(TableOutput.CHOSEN_TYPES + key, type));
    }

    SourceTable withTypesOf(Configuration conf) {
        return new SourceTable(name, sql, only, conf.getPropsWithPrefix(TableOutput.CHOSEN_TYPES));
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
        return new InputException("Cannot import the table " + this + ". " + Causes.describe(cause), cause);
    }

    void write(DataOutput out) throws IOException {
        WritableUtils.writeStringArray(out, new String[] {name, sql});
        out.writeBoolean(only);
        out.writeInt(chosenTypes.size());
        for (Map.Entry<String, String> type : chosenTypes.entrySet()) {
            WritableUtils.writeStringArray(out, new String[] {type.getKey(), type.getValue()});
        }
    }

    static SourceTable read(DataInput in) throws IOException {
        String[] names = WritableUtils.readStringArray(in);
        boolean only = in.readBoolean();
        Map<String, String> types = new HashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            String[] type = WritableUtils.readStringArray(in);
            types.put(type[0], type[1]);
        }
        return new SourceTable(names[0], names[1], only, types);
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
