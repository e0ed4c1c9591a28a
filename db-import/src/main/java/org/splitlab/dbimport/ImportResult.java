package org.splitlab.dbimport;

import java.util.List;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.digest.RecordDigest;

/**
 * What an import did.
 *
 * @param rowsPerMap in the order of the files
 * @param bytes the size of all files together
 * @param validated the digest that files and source share; null if it wasn't asked for
 */
public record ImportResult(
        Path output,
        WrittenTable table,
        List<Long> rowsPerMap,
        long bytes,
        @Nullable RecordDigest validated,
        List<String> notices) {
    public int maps() {
        return rowsPerMap.size();
    }

    public long rows() {
        return rowsPerMap.stream().mapToLong(Long::longValue).sum();
    }
}
