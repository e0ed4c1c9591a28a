package org.splitlab.mapcounts.files;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.splitlab.mapcounts.Chunk;
import org.splitlab.mapcounts.Plan;

/** A naive second telling of how {@code CombineFileInputFormat} packs chunks, which notes the pass of each split. */
final class ThreePasses {
    private final List<Chunk> left = new ArrayList<>();
    private final List<String> splits = new ArrayList<>();
    private final long max;

    // Hadoop takes nodes and racks in the order of a HashMap that it filled in this way.
    private final Map<String, List<Chunk>> byNode = new HashMap<>();
    private final Map<String, List<Chunk>> byRack = new HashMap<>();

    ThreePasses(Plan plan, long max) {
        this.max = max;
        plan.splits().forEach(split -> left.addAll(split.chunks()));
        left.sort(Comparator.comparing(Chunk::path).thenComparing(Chunk::offset));
        for (Chunk chunk : left) {
            List<String> hosts = Blocks.hosts(Blocks.first(chunk));
            Map<String, String> racks = Blocks.racksByHost(List.of(chunk.file()));
            if (hosts.isEmpty()) {
                put(byRack, "/default-rack", chunk);
            }
            for (String host : hosts) {
                put(byNode, host, chunk);
                put(byRack, racks.get(host), chunk);
            }
        }
    }

    List<String> replay(long perNode, long perRack) {
        List<String> nodes = new ArrayList<>(byNode.keySet());
        Set<String> served = new LinkedHashSet<>();
        while (!nodes.isEmpty()) {
            for (String node : List.copyOf(nodes)) {
                List<Chunk> taken = fill(byNode.get(node));
                if (reaches(taken, max) || (served.add(node) && reaches(taken, perNode))) {
                    close("node", taken);
                }
                served.add(node);
                if (!reaches(taken, max)) {
                    nodes.remove(node);
                }
            }
        }
        List<Chunk> overflow = new ArrayList<>();
        while (!left.isEmpty()) {
            for (List<Chunk> onRack : byRack.values()) {
                List<Chunk> taken = fill(onRack);
                if (reaches(taken, max) || reaches(taken, perRack)) {
                    close("rack", taken);
                } else {
                    overflow.addAll(taken);
                    left.removeAll(taken);
                }
            }
        }
        left.addAll(overflow);
        while (!left.isEmpty()) {
            close("final", fill(overflow));
        }
        return splits;
    }

    private List<Chunk> fill(List<Chunk> from) {
        List<Chunk> taken = new ArrayList<>();
        for (Chunk chunk : from) {
            if (left.contains(chunk) && !taken.contains(chunk) && !reaches(taken, max)) {
                taken.add(chunk);
            }
        }
        return taken;
    }

    private void close(String pass, List<Chunk> chunks) {
        splits.add(pass + " " + size(chunks));
        left.removeAll(chunks);
    }

    private static boolean reaches(List<Chunk> chunks, long threshold) {
        return threshold > 0 && size(chunks) >= threshold;
    }

    private static long size(List<Chunk> chunks) {
        return chunks.stream().mapToLong(Chunk::length).sum();
    }

    private static void put(Map<String, List<Chunk>> map, String key, Chunk chunk) {
        map.putIfAbsent(key, new ArrayList<>());
        map.get(key).add(chunk);
    }
}
