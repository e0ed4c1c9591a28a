package org.splitlab.dbimport;

import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.splitlab.formats.jdbc.splitting.ResolvedSelection;
import org.splitlab.formats.jdbc.types.ColumnMapping;

/**
 * A table whose files an import has published.
 *
 * @param name with no schema and no quotes
 * @param conf the job's, which holds this table's {@link TableOutput#CHOSEN_TYPES}
 * @param location the directory of the files, with its scheme and authority
 */
public record WrittenTable(String name, List<ColumnMapping> columns, Configuration conf, Path location) {
    /** A query's result is named after its directory. */
    public static WrittenTable of(ResolvedSelection source, Configuration conf, Path location) {
        List<String> parts = source.table();
        String name = parts.isEmpty() ? location.getName() : parts.get(parts.size() - 1);
        return new WrittenTable(name, source.mappings(), conf, location);
    }
}
