package org.splitlab.formats.files;

import java.util.Comparator;
import java.util.List;

/**
 * A range of a file that waits to be packed: a block, a whole file that can't be cut, or what a cut left.
 *
 * @param file the file's place in the sorted listing
 * @param costPerByte the work of reading it, as a multiple of that for plain text
 * @param racks the rack of each host
 */
record Piece(
        int file,
        long offset,
        long length,
        double costPerByte,
        boolean cuttable,
        List<String> hosts,
        List<String> racks) {
    static final Comparator<Piece> FILE_ORDER =
            Comparator.comparingInt(Piece::file).thenComparingLong(Piece::offset);

    double cost() {
        return length * costPerByte;
    }

    Piece head(long bytes) {
        return new Piece(file, offset, bytes, costPerByte, cuttable, hosts, racks);
    }

    Piece tail(long bytes) {
        return new Piece(file, offset + bytes, length - bytes, costPerByte, cuttable, hosts, racks);
    }
}
