package org.splitlab.formats.jdbc.splitting;

import java.util.List;
import java.util.Optional;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;

/** The columns that {@code SELECT *} leaves out. */
public final class InvisibleColumns {
    /** Set to count them in where a selection names no columns. */
    public static final String INCLUDED = "splitlab.jdbc.invisible.columns";

    private InvisibleColumns() {}

    /** Names those that were left out though the user chose no columns. */
    public static Optional<String> notice(ResolvedSelection source) {
        List<String> leftOut = source.allColumns().stream()
                .filter(column -> !source.columns().contains(column))
                .map(column -> source.session().names().show(column.name()))
                .toList();
        if (leftOut.isEmpty() || source.namesColumns()) {
            return Optional.empty();
        }
        return Optional.of("Like SELECT *, this leaves out the invisible column" + (leftOut.size() == 1 ? " " : "s ")
                + String.join(", ", leftOut) + " of " + source + ". Name all columns that you want with "
                + DBConfiguration.INPUT_FIELD_NAMES_PROPERTY + ".");
    }
}
