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

/** Gives each bin a home: racks get bins in proportion to the work that they hold, and so do the nodes of each rack. */
final class SplitHostAllocator {
    private SplitHostAllocator() {}

    static List<Bin> apportion(List<FileRange> pieces, int count) {
        Map<String, Map<String, Double>> workByRackAndHost = new HashMap<>();
        for (FileRange piece : pieces) {
            for (int replica = 0; replica < piece.hosts().size(); replica++) {
                workByRackAndHost
                        .computeIfAbsent(piece.racks().get(replica), rack -> new HashMap<>())
                        .merge(
                                piece.hosts().get(replica),
                                piece.cost() / piece.hosts().size(),
                                Double::sum);
            }
        }
        Map<String, Double> workByRack = new HashMap<>();
        workByRackAndHost.forEach((rack, hosts) -> workByRack.put(
                rack, hosts.values().stream().mapToDouble(Double::doubleValue).sum()));
        List<Bin> bins = new ArrayList<>();
        seats(workByRack, count)
                .forEach((rack, rackSeats) -> seats(workByRackAndHost.getOrDefault(rack, Map.of()), rackSeats)
                        .forEach((host, hostSeats) -> {
                            for (int seat = 0; seat < hostSeats; seat++) {
                                bins.add(new Bin(bins.size(), host, rack));
                            }
                        }));
        return bins;
    }

    /** Sainte-Laguë's method, which favours neither the large nor the small. */
    private static SortedMap<String, Integer> seats(Map<String, Double> votes, int count) {
        record Claim(String name, double votes, int seats) {
            double strength() {
                return votes / (2 * seats + 1);
            }
        }
        Queue<Claim> claims = new PriorityQueue<>(
                Comparator.comparingDouble(Claim::strength).reversed().thenComparing(Claim::name));
        votes.forEach((name, work) -> claims.add(new Claim(name, work, 0)));
        SortedMap<String, Integer> seats = new TreeMap<>();
        for (int seat = 0; seat < count; seat++) {
            Claim winner = claims.remove();
            seats.put(winner.name, winner.seats + 1);
            claims.add(new Claim(winner.name, winner.votes, winner.seats + 1));
        }
        return seats;
    }
}
