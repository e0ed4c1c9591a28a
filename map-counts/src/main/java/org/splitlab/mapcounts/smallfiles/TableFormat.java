package org.splitlab.mapcounts.smallfiles;

/** What keeps track of a table's files, so that only its own compaction may merge them. */
public enum TableFormat {
    HIVE_ACID,
    HBASE,
    ICEBERG,
    DELTA_LAKE,
    HUDI
}
