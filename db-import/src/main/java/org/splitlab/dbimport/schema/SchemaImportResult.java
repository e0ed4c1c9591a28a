package org.splitlab.dbimport.schema;

import java.util.List;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.WrittenTable;
import org.splitlab.formats.digest.RecordDigest;

/**
 * What an import of all tables did.
 *
 * @param oneSnapshot whether all tables are known to come from one state of the database
 */
public record SchemaImportResult(
        Path output, List<Table> tables, List<Long> rowsPerMap, boolean oneSnapshot, List<String> notices) {
    /** One table. Its {@code validated} is the digest that files and source share, or null if that wasn't asked for. */
    public record Table(
            WrittenTable written,
            long rows,
            int files,
            long bytes,
            @Nullable RecordDigest validated) {}

    public long bytes() {
        return tables.stream().mapToLong(Table::bytes).sum();
    }
}
