package org.splitlab.formats.files.packing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.splitlab.formats.files.Placement;

/** One split in the making, at home on one node. */
final class Bin {
    static final Comparator<Bin> EMPTIEST_FIRST = (left, right) -> left.load == right.load
            ? Integer.compare(left.number, right.number)
            : Double.compare(left.load, right.load);

    private final int number;
    private final String host;
    private final String rack;
    private final List<FileRange> pieces = new ArrayList<>();
    private double load;
    private Placement placement = Placement.NODE;

    Bin(int number, String host, String rack) {
        this.number = number;
        this.host = host;
        this.rack = rack;
    }

    void add(FileRange piece, Placement pass) {
        pieces.add(piece);
        load += piece.cost();
        placement = pass.compareTo(placement) > 0 ? pass : placement;
    }

    /** The place that a piece must share with this bin to join it in the given pass. */
    String place(Placement pass) {
        return switch (pass) {
            case NODE -> host;
            case RACK -> rack;
            case ANYWHERE -> "";
        };
    }

    List<FileRange> pieces() {
        return pieces;
    }

    double load() {
        return load;
    }

    /** The last pass that added to it. */
    Placement placement() {
        return placement;
    }
}
