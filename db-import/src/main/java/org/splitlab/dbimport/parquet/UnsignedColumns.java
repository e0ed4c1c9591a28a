package org.splitlab.dbimport.parquet;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.Path;
import org.apache.parquet.column.statistics.LongStatistics;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.util.HadoopInputFile;
import org.splitlab.dbimport.WrittenTable;
import org.splitlab.formats.jdbc.types.ValueType;

/** What the footers of a table's files say of its unsigned 64-bit columns. */
public final class UnsignedColumns {
    private UnsignedColumns() {}

    /** The names of those with a value of 2^63 or more. */
    public static Set<String> aboveLong(WrittenTable table) throws IOException {
        List<Integer> unsigned = IntStream.range(0, table.columns().size())
                .filter(i -> table.columns().get(i).type() == ValueType.UNSIGNED_INT64)
                .boxed()
                .toList();
        Set<String> names = new TreeSet<>();
        for (Path file : unsigned.isEmpty() ? List.<Path>of() : table.files()) {
            try (ParquetFileReader reader = ParquetFileReader.open(HadoopInputFile.fromPath(file, table.conf()))) {
                for (BlockMetaData group : reader.getRowGroups()) {
                    for (int i : unsigned) {
                        if (group.getColumns().get(i).getStatistics() instanceof LongStatistics values
                                && values.getMax() < 0) {
                            names.add(table.columns().get(i).column().name());
                        }
                    }
                }
            }
        }
        return names;
    }
}
