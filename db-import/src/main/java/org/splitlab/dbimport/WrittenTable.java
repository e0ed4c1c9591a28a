package org.splitlab.dbimport;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.splitlab.formats.jdbc.splitting.ResolvedSelection;
import org.splitlab.formats.jdbc.types.ColumnMapping;
import org.splitlab.formats.local.DirectLocalFileSystem;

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

    /** Those of earlier increments too. */
    public List<Path> files() throws IOException {
        FileStatus[] parts = DirectLocalFileSystem.forPath(location, conf)
                .listStatus(location, file -> file.getName().startsWith("part-"));
        return Stream.of(parts).map(FileStatus::getPath).toList();
    }
}
