package org.splitlab.formats.files.packing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.splitlab.formats.files.SplitPlan.Placement;

/** One split while it is being filled, and the host on which its map should run. */
final class Bin {
    static final Comparator<Bin> EMPTIEST_FIRST = (left, right) -> left.load == right.load
            ? Integer.compare(left.number, right.number)
            : Double.compare(left.load, right.load);

    private final int number;
    private final String host;
    private final String rack;
    private final List<FileRange> ranges = new ArrayList<>();
    private double load;
    private Placement placement = Placement.NODE;

    Bin(int number, String host, String rack) {
        this.number = number;
        this.host = host;
        this.rack = rack;
    }

    void add(FileRange range, Placement pass) {
        ranges.add(range);
        load += range.cost();
        placement = pass.compareTo(placement) > 0 ? pass : placement;
    }

    /** The host or rack that a range must be on to join this bin in the given pass. */
    String place(Placement pass) {
        return switch (pass) {
            case NODE -> host;
            case RACK -> rack;
            case ANYWHERE -> "";
        };
    }

    List<FileRange> ranges() {
        return ranges;
    }

    double load() {
        return load;
    }

    /** The worst locality of any of its ranges. */
    Placement placement() {
        return placement;
    }
}
