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
import org.splitlab.formats.files.SplitPlan.Placement;

/**
 * Packs file ranges into a given number of bins of even cost. It knows only their costs, hosts and racks.
 *
 * <p>Every bin has a host, and is filled to the same target cost in three passes: with ranges on that host, then on its
 * rack, then from anywhere. Each range goes to the emptiest bin that the pass allows, and is split where that bin reaches
 * the target. Unsplittable ranges go first, largest first, so that the others fill the gaps around them.
 */
final class Packer {
    /** A bin may exceed the target by 2%, so that a file isn't split just to move its last few bytes. */
    private static final int SLACK_DIVISOR = 50;

    private final List<Bin> bins;
    private final Limits limits;
    private final double target;
    private final double slack;

    /**
     * @param maxCost no bin exceeds it, except one that holds a single unsplittable range
     * @param minPerNode leftovers of this many bytes stay on their node, in a bin of their own; zero for never
     * @param minPerRack the same for a rack
     */
    record Limits(double maxCost, long minPerNode, long minPerRack) {
        static final Limits NONE = new Limits(Double.MAX_VALUE, 0, 0);
    }

    private Packer(List<FileRange> largestFirst, int count, Limits limits) {
        this.bins = SplitHostAllocator.allocate(largestFirst, count);
        this.limits = limits;
        this.target = target(largestFirst, count);
        // All the slack together stays under one bin's worth, or the last bin could go empty.
        this.slack = Math.max(0, Math.min(target / Math.max(SLACK_DIVISOR, 2.0 * count), limits.maxCost - target));
    }

    /** The bins that received anything. The result doesn't depend on the order of the ranges. */
    static List<Bin> pack(List<FileRange> ranges, int count, Limits limits) {
        if (ranges.isEmpty()) {
            return List.of();
        }
        List<FileRange> largestFirst = new ArrayList<>(ranges);
        largestFirst.sort((left, right) -> left.cost() == right.cost()
                ? FileRange.FILE_ORDER.compare(left, right)
                : Double.compare(right.cost(), left.cost()));
        Packer packer = new Packer(largestFirst, count, limits);
        packer.place(largestFirst.stream().filter(range -> !range.splittable()).toList());
        packer.place(largestFirst.stream().filter(FileRange::splittable).toList());
        return packer.bins.stream().filter(bin -> !bin.ranges().isEmpty()).toList();
    }

    /** The even share, once each unsplittable range that is larger than it has taken a bin for itself. */
    private static double target(List<FileRange> largestFirst, int count) {
        double rest = largestFirst.stream().mapToDouble(FileRange::cost).sum();
        int shared = count;
        for (FileRange range : largestFirst) {
            if (!range.splittable() && shared > 1 && range.cost() > rest / shared) {
                rest -= range.cost();
                shared--;
            }
        }
        return rest / shared;
    }

    private void place(List<FileRange> ranges) {
        List<FileRange> rest = fill(ranges, Placement.NODE);
        rest = keepLocal(rest, Placement.NODE, limits.minPerNode);
        rest = fill(rest, Placement.RACK);
        rest = keepLocal(rest, Placement.RACK, limits.minPerRack);
        fill(rest, Placement.ANYWHERE);
    }

    /** Returns the ranges that didn't fit. In the last pass, all do. */
    private List<FileRange> fill(List<FileRange> ranges, Placement pass) {
        Map<String, Queue<Bin>> binsByPlace = new HashMap<>();
        for (Bin bin : bins) {
            binsByPlace
                    .computeIfAbsent(bin.place(pass), place -> new PriorityQueue<>(Bin.EMPTIEST_FIRST))
                    .add(bin);
        }
        List<FileRange> leftovers = new ArrayList<>();
        for (FileRange range : ranges) {
            FileRange rest = range;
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

    /** How many of the range's bytes the bin takes. */
    private long fitting(FileRange range, Bin bin, Placement pass) {
        double room = target - bin.load();
        boolean mustTake = pass == Placement.ANYWHERE || bin.load() == 0;
        if (range.cost() <= room + slack) {
            return range.length();
        }
        if (!range.splittable()) {
            return bin.load() == 0 || (mustTake && bin.load() + range.cost() <= limits.maxCost) ? range.length() : 0;
        }
        if (!mustTake) {
            return room < slack ? 0 : (long) (room / range.costPerByte());
        }
        long bytes = Math.max(1, Math.min(range.length(), (long) (Math.max(room, slack) / range.costPerByte())));
        return bin.load() + bytes * range.costPerByte() <= limits.maxCost ? bytes : 0;
    }

    /** Opens more bins wherever the leftovers reach the minimum, so that they stay data-local or rack-local. */
    private List<FileRange> keepLocal(List<FileRange> leftovers, Placement pass, long minimum) {
        if (minimum == 0) {
            return leftovers;
        }
        Map<String, List<FileRange>> byPlace = leftovers.stream()
                .collect(Collectors.groupingBy(range -> places(range, pass).get(0), TreeMap::new, Collectors.toList()));
        for (List<FileRange> held : byPlace.values()) {
            if (held.stream().mapToLong(FileRange::length).sum() >= minimum) {
                double cost = held.stream()
                        .mapToDouble(range -> range.splittable() ? range.cost() : Math.min(target, range.cost()))
                        .sum();
                for (double opened = 0; opened < cost; opened += Math.max(1, target)) {
                    openBin(held.get(0));
                }
            }
        }
        return fill(leftovers, pass);
    }

    private Bin openBin(FileRange near) {
        Bin bin = new Bin(bins.size(), near.hosts().get(0), near.racks().get(0));
        bins.add(bin);
        return bin;
    }

    private static List<String> places(FileRange range, Placement pass) {
        return switch (pass) {
            case NODE -> range.hosts();
            case RACK -> range.racks();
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
