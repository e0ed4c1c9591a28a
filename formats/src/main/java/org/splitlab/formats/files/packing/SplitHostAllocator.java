package org.splitlab.formats.files.packing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.SortedMap;
import java.util.TreeMap;

/** Gives each bin a host: racks get bins in proportion to the work that they hold, and so do the nodes of each rack. */
final class SplitHostAllocator {
    private SplitHostAllocator() {}

    static List<Bin> allocate(List<FileRange> ranges, int count) {
        Map<String, Map<String, Double>> workByRackAndHost = new HashMap<>();
        for (FileRange range : ranges) {
            for (int replica = 0; replica < range.hosts().size(); replica++) {
                workByRackAndHost
                        .computeIfAbsent(range.racks().get(replica), rack -> new HashMap<>())
                        .merge(
                                range.hosts().get(replica),
                                range.cost() / range.hosts().size(),
                                Double::sum);
            }
        }
        Map<String, Double> workByRack = new HashMap<>();
        workByRackAndHost.forEach((rack, hosts) -> workByRack.put(
                rack, hosts.values().stream().mapToDouble(Double::doubleValue).sum()));
        List<Bin> bins = new ArrayList<>();
        divide(workByRack, count).forEach((rack, ofRack) -> {
            divide(workByRackAndHost.getOrDefault(rack, Map.of()), ofRack).forEach((host, ofHost) -> {
                for (int bin = 0; bin < ofHost; bin++) {
                    bins.add(new Bin(bins.size(), host, rack));
                }
            });
        });
        return bins;
    }

    /** Divides the bins in proportion to work by the Sainte-Laguë method, which favors neither large nor small shares. */
    private static SortedMap<String, Integer> divide(Map<String, Double> workByName, int count) {
        record Share(String name, double work, int bins) {
            double priority() {
                return work / (2 * bins + 1);
            }
        }
        Queue<Share> shares = new PriorityQueue<>(
                Comparator.comparingDouble(Share::priority).reversed().thenComparing(Share::name));
        workByName.forEach((name, work) -> shares.add(new Share(name, work, 0)));
        SortedMap<String, Integer> bins = new TreeMap<>();
        for (int bin = 0; bin < count; bin++) {
            Share next = shares.remove();
            bins.put(next.name, next.bins + 1);
            shares.add(new Share(next.name, next.work, next.bins + 1));
        }
        return bins;
    }
}
