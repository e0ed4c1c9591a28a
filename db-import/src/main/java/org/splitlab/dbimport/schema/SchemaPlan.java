package org.splitlab.dbimport.schema;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.splitlab.formats.jdbc.types.ColumnMapping;

/**
 * The maps of an import of all tables.
 *
 * @param schema empty where the database has no schemas
 * @param maps the chunks that each reads, one after another
 * @param mapsAsked the most maps that there could have been
 * @param costPerMap the even share of the rows, where each table counts for {@link #TABLE_COST} more
 */
public record SchemaPlan(
        String schema,
        List<Table> tables,
        List<List<Chunk>> maps,
        int mapsAsked,
        long costPerMap,
        SchemaSnapshot.Isolation isolation,
        List<String> notices) {
    public static final int TABLE_COST = TablePacker.TABLE_COST;
    public static final int MIN_MAP_COST = TablePacker.MIN_MAP_COST;

    /** A table, with the rows that planning counted. */
    public record Table(SourceTable source, List<ColumnMapping> columns, long rows, int chunks) {}

    /** The plan of an import to text, with no job. */
    public static SchemaPlan of(Configuration conf, SchemaInput input) throws IOException {
        Job job = Job.getInstance(conf);
        try (SchemaSnapshot snapshot = SchemaSnapshot.hold(job, input)) {
            return SchemaPlanner.plan(job.getConfiguration(), snapshot, (source, types) -> List.of());
        }
    }

    public long rows() {
        return tables.stream().mapToLong(Table::rows).sum();
    }
}
