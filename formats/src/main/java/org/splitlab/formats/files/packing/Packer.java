package org.splitlab.formats.files.packing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.files.Placement;

/**
 * Packs pieces into a given number of bins of even cost. It knows only weights and places.
 *
 * <p>Every bin has a home node and is filled to one level: first from that node, then from its rack, then from anywhere.
 * Each piece goes to the emptiest bin in reach, and is cut where that bin reaches the level. Pieces that can't be cut go
 * first, largest first, so that the others fill the gaps around them.
 */
final class Packer {
    /** A bin may pass the level by one part in this many, to spare a file a cut that leaves a sliver. */
    private static final int SLACK_DIVISOR = 50;

    private final List<Bin> bins;
    private final Limits limits;
    private final double level;
    private final double slack;

    /**
     * @param maxCost no bin passes it, save one that holds a single piece that can't be cut
     * @param minPerNode leftovers of this many bytes stay on their node, in a bin of their own; zero for never
     * @param minPerRack the same for a rack
     */
    record Limits(double maxCost, long minPerNode, long minPerRack) {
        static final Limits NONE = new Limits(Double.MAX_VALUE, 0, 0);
    }

    private Packer(List<FileRange> largestFirst, int count, Limits limits) {
        this.bins = SplitHostAllocator.apportion(largestFirst, count);
        this.limits = limits;
        this.level = level(largestFirst, count);
        // All the slack together stays under one bin's worth, or the last bin could go empty.
        this.slack = Math.max(0, Math.min(level / Math.max(SLACK_DIVISOR, 2.0 * count), limits.maxCost - level));
    }

    /** The bins that received anything. The result doesn't depend on the order of the pieces. */
    static List<Bin> pack(List<FileRange> pieces, int count, Limits limits) {
        if (pieces.isEmpty()) {
            return List.of();
        }
        List<FileRange> largestFirst = new ArrayList<>(pieces);
        largestFirst.sort((left, right) -> left.cost() == right.cost()
                ? FileRange.FILE_ORDER.compare(left, right)
                : Double.compare(right.cost(), left.cost()));
        Packer packer = new Packer(largestFirst, count, limits);
        packer.place(largestFirst.stream().filter(piece -> !piece.cuttable()).toList());
        packer.place(largestFirst.stream().filter(FileRange::cuttable).toList());
        return packer.bins.stream().filter(bin -> !bin.pieces().isEmpty()).toList();
    }

    /** The even share, once each uncuttable piece that is larger than it has taken a bin for itself. */
    private static double level(List<FileRange> largestFirst, int count) {
        double rest = largestFirst.stream().mapToDouble(FileRange::cost).sum();
        int shared = count;
        for (FileRange piece : largestFirst) {
            if (!piece.cuttable() && shared > 1 && piece.cost() > rest / shared) {
                rest -= piece.cost();
                shared--;
            }
        }
        return rest / shared;
    }

    private void place(List<FileRange> pieces) {
        List<FileRange> rest = pour(pieces, Placement.NODE);
        rest = keepAtHome(rest, Placement.NODE, limits.minPerNode);
        rest = pour(rest, Placement.RACK);
        rest = keepAtHome(rest, Placement.RACK, limits.minPerRack);
        pour(rest, Placement.ANYWHERE);
    }

    /** Returns what found no room. The final pass always finds some. */
    private List<FileRange> pour(List<FileRange> pieces, Placement pass) {
        Map<String, Queue<Bin>> binsByPlace = new HashMap<>();
        for (Bin bin : bins) {
            binsByPlace
                    .computeIfAbsent(bin.place(pass), place -> new PriorityQueue<>(Bin.EMPTIEST_FIRST))
                    .add(bin);
        }
        List<FileRange> leftovers = new ArrayList<>();
        for (FileRange piece : pieces) {
            FileRange rest = piece;
            while (rest.length() > 0) {
                Queue<Bin> nearest = withEmptiestBin(binsByPlace, places(rest, pass));
                long bytes = nearest == null ? 0 : fitting(rest, nearest.element(), pass);
                if (nearest == null || (bytes == 0 && pass != Placement.ANYWHERE)) {
                    leftovers.add(rest);
                    break;
                }
                if (bytes == 0) {
                    nearest.add(openBin(rest));
                    continue;
                }
                Bin bin = nearest.remove();
                bin.add(rest.head(bytes), pass);
                nearest.add(bin);
                rest = rest.tail(bytes);
            }
        }
        return leftovers;
    }

    /** How many of the piece's bytes the bin takes. */
    private long fitting(FileRange piece, Bin bin, Placement pass) {
        double room = level - bin.load();
        boolean mustTake = pass == Placement.ANYWHERE || bin.load() == 0;
        if (piece.cost() <= room + slack) {
            return piece.length();
        }
        if (!piece.cuttable()) {
            return bin.load() == 0 || (mustTake && bin.load() + piece.cost() <= limits.maxCost) ? piece.length() : 0;
        }
        if (!mustTake) {
            return room < slack ? 0 : (long) (room / piece.costPerByte());
        }
        long bytes = Math.max(1, Math.min(piece.length(), (long) (Math.max(room, slack) / piece.costPerByte())));
        return bin.load() + bytes * piece.costPerByte() <= limits.maxCost ? bytes : 0;
    }

    /** Opens more bins wherever the leftovers reach the minimum, so that they needn't travel. */
    private List<FileRange> keepAtHome(List<FileRange> leftovers, Placement pass, long minimum) {
        if (minimum == 0) {
            return leftovers;
        }
        Map<String, List<FileRange>> byPlace = leftovers.stream()
                .collect(Collectors.groupingBy(piece -> places(piece, pass).get(0), TreeMap::new, Collectors.toList()));
        for (List<FileRange> held : byPlace.values()) {
            if (held.stream().mapToLong(FileRange::length).sum() >= minimum) {
                double cost = held.stream()
                        .mapToDouble(piece -> piece.cuttable() ? piece.cost() : Math.min(level, piece.cost()))
                        .sum();
                for (double opened = 0; opened < cost; opened += Math.max(1, level)) {
                    openBin(held.get(0));
                }
            }
        }
        return pour(leftovers, pass);
    }

    private Bin openBin(FileRange near) {
        Bin bin = new Bin(bins.size(), near.hosts().get(0), near.racks().get(0));
        bins.add(bin);
        return bin;
    }

    private static List<String> places(FileRange piece, Placement pass) {
        return switch (pass) {
            case NODE -> piece.hosts();
            case RACK -> piece.racks();
            case ANYWHERE -> List.of("");
        };
    }

    private static @Nullable Queue<Bin> withEmptiestBin(Map<String, Queue<Bin>> binsByPlace, List<String> places) {
        Queue<Bin> best = null;
        for (String place : places) {
            Queue<Bin> there = binsByPlace.get(place);
            if (there != null && (best == null || Bin.EMPTIEST_FIRST.compare(there.element(), best.element()) < 0)) {
                best = there;
            }
        }
        return best;
    }
}
