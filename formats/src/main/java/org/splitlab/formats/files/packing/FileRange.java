package org.splitlab.formats.files.packing;

import java.util.Comparator;
import java.util.List;

/**
 * A range of a file that waits to be packed: an HDFS block, a whole unsplittable file, or the rest of either
 * after its head went into a split.
 *
 * @param file the file's place in the sorted listing
 * @param costPerByte the work of reading it, as a multiple of that for plain text
 * @param racks the rack of each host
 */
record FileRange(
        int file,
        long offset,
        long length,
        double costPerByte,
        boolean splittable,
        List<String> hosts,
        List<String> racks) {
    static final Comparator<FileRange> FILE_ORDER =
            Comparator.comparingInt(FileRange::file).thenComparingLong(FileRange::offset);

    double cost() {
        return length * costPerByte;
    }

    FileRange head(long bytes) {
        return new FileRange(file, offset, bytes, costPerByte, splittable, hosts, racks);
    }

    FileRange tail(long bytes) {
        return new FileRange(file, offset + bytes, length - bytes, costPerByte, splittable, hosts, racks);
    }
}
