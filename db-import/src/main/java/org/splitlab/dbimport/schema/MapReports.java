package org.splitlab.dbimport.schema;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.splitlab.jobs.FinishedJob;

/** The {@link ChunkReport}s of a finished job, added up by table and by map. */
final class MapReports {
    private final Map<String, ChunkReport> ofTables = new HashMap<>();
    private final List<Long> rowsPerMap = new ArrayList<>();

    MapReports(SchemaPlan plan, FinishedJob job) throws IOException {
        Iterator<ChunkReport> reports = ChunkReport.of(job).iterator();
        for (List<Chunk> map : plan.maps()) {
            long rows = 0;
            for (Chunk chunk : map) {
                ChunkReport report = reports.next();
                ofTables.merge(chunk.table().name(), report, ChunkReport::plus);
                rows += report.read().records();
            }
            rowsPerMap.add(rows);
        }
    }

    ChunkReport of(SchemaPlan.Table table) {
        return Objects.requireNonNull(ofTables.get(table.source().name()));
    }

    List<Long> rowsPerMap() {
        return rowsPerMap;
    }
}
