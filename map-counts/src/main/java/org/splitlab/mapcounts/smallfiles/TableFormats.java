package org.splitlab.mapcounts.smallfiles;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells a table's format by the metadata that lies beside its data. */
final class TableFormats {
    private final Map<String, TableFormat> byTable = new HashMap<>();

    /** Takes a path that may lie in a hidden directory of metadata. A directory's ends in a slash. */
    void see(String path) {
        mark(path.indexOf("/_delta_log/"), path, TableFormat.DELTA_LAKE);
        mark(path.indexOf("/.hoodie/"), path, TableFormat.HUDI);
        mark(path.indexOf("/.tabledesc/"), path, TableFormat.HBASE);
    }

    void seeFile(String directory, String name) {
        if (directory.endsWith("/metadata/") && (name.contains(".metadata.json") || name.startsWith("snap-"))) {
            mark(directory.lastIndexOf("/metadata/"), directory, TableFormat.ICEBERG);
        }
    }

    private void mark(int slash, String path, TableFormat format) {
        if (slash >= 0) {
            byTable.putIfAbsent(path.substring(0, slash + 1), format);
        }
    }

    /** Of the table that holds the directory; null if nothing shows one. */
    @Nullable
    TableFormat of(String directory) {
        for (int slash = directory.length() - 1; slash >= 0; slash = directory.lastIndexOf('/', slash - 1)) {
            TableFormat format = byTable.get(directory.substring(0, slash + 1));
            if (format != null) {
                return format;
            }
        }
        return directory.contains("/hbase/data/") ? TableFormat.HBASE : null;
    }
}
