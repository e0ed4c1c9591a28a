package org.splitlab.mapcounts;

import java.util.List;

/**
 * The input of one map.
 *
 * @param size in the format's {@link Unit}
 * @param chunks empty for a table
 * @param hosts where the format asks for the map to run
 * @param pass for the combine formats, the pass that made it: {@code node}, {@code rack} or {@code final}; else empty
 * @param sql for a table, the map's query; else empty
 */
public record Split(long size, List<SplitChunk> chunks, List<String> hosts, String pass, String sql) {
    public static Split ofRows(long rows, String sql) {
        return new Split(rows, List.of(), List.of(), "", sql);
    }
}
