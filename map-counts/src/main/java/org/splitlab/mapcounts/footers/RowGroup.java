package org.splitlab.mapcounts.footers;

/**
 * A row group of Parquet, or a stripe of ORC.
 *
 * @param decidingByte the split that holds this byte reads all of it: Parquet's midpoint, or ORC's start
 */
public record RowGroup(long offset, long length, long rows, long decidingByte) {}
