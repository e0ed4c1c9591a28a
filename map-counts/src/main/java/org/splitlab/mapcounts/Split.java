package org.splitlab.mapcounts;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The input of one map.
 *
 * @param size in the format's {@link Unit}
 * @param chunks empty unless it is a {@code FileSplit} or a {@code CombineFileSplit}
 * @param hosts where the format asks for the map to run
 * @param pass for the combine formats, the pass that made it; else empty
 * @param detail for a table, the map's query; for another split with no chunks, its {@code toString}; else empty
 * @param rows absent unless it reads real Parquet or ORC files, whose footers could be read
 */
public record Split(
        long size,
        List<SplitChunk> chunks,
        List<String> hosts,
        String pass,
        String detail,
        @Nullable SplitRows rows) {
    public static final String NODE_PASS = "node";
    public static final String RACK_PASS = "rack";
    public static final String FINAL_PASS = "final";

    public Split(long size, List<SplitChunk> chunks, List<String> hosts, String pass, String detail) {
        this(size, chunks, hosts, pass, detail, null);
    }

    public Split with(@Nullable SplitRows known) {
        return new Split(size, chunks, hosts, pass, detail, known);
    }

    /** Whether its map is known to start, find no row of its own, and end. */
    public boolean isIdle() {
        return rows != null && rows.rows() == 0;
    }

    public static Split ofRows(long rows, String sql) {
        return new Split(rows, List.of(), List.of(), "", sql);
    }
}
