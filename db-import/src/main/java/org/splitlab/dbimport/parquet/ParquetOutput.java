package org.splitlab.dbimport.parquet;

import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.splitlab.dbimport.TableOutput;
import org.splitlab.dbimport.WrittenTable;
import org.splitlab.dbimport.validation.CanonicalRows;
import org.splitlab.formats.jdbc.splitting.ResolvedSelection;
import org.splitlab.formats.jdbc.types.Column;
import org.splitlab.formats.jdbc.types.ColumnMapping;

/** Parquet, with only the types that both Spark and DuckDB read. */
public final class ParquetOutput implements TableOutput {
    /** A table's columns, with the types and digits that its files give them. */
    public static List<ColumnMapping> storedColumns(WrittenTable table) {
        List<ParquetTypes.StoredType> types = ParquetTypes.of(table.columns(), table.conf());
        List<ColumnMapping> stored = new ArrayList<>();
        for (ParquetTypes.StoredType type : types) {
            Column column = table.columns().get(stored.size()).column();
            stored.add(new ColumnMapping(column.withDigits(type.precision(), type.scale()), type.type()));
        }
        return stored;
    }

    @Override
    public Class<? extends FileOutputFormat<LongWritable, ?>> outputFormat() {
        return ParquetOutputFormat.class;
    }

    @Override
    public Map<String, String> description() {
        return Map.of("file format", "Parquet");
    }

    @Override
    public List<String> chooseTypes(ResolvedSelection source, Configuration conf) throws SQLException {
        return ParquetTypes.survey(source, conf);
    }

    @Override
    public void readBack(Path file, Configuration conf, CanonicalRows rows) throws IOException {
        ParquetReadBack.read(file, conf, rows);
    }
}
