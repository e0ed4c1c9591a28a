package org.splitlab.mapcounts.files;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.SplitChunk;

/** A naive second telling of how {@code CombineFileInputFormat} packs chunks, which notes the pass of each split. */
final class ThreePasses {
    private final List<SplitChunk> left = new ArrayList<>();
    private final List<String> splits = new ArrayList<>();
    private final long max;

    // Hadoop takes nodes and racks in the order of a HashMap that it filled in this way.
    private final Map<String, List<SplitChunk>> byNode = new HashMap<>();
    private final Map<String, List<SplitChunk>> byRack = new HashMap<>();

    ThreePasses(Plan plan, long max) {
        this.max = max;
        plan.splits().forEach(split -> left.addAll(split.chunks()));
        left.sort(Comparator.comparing(SplitChunk::path).thenComparing(SplitChunk::offset));
        for (SplitChunk chunk : left) {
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
                List<SplitChunk> taken = fill(byNode.get(node));
                if (reaches(taken, max) || (served.add(node) && reaches(taken, perNode))) {
                    close("node", taken);
                }
                served.add(node);
                if (!reaches(taken, max)) {
                    nodes.remove(node);
                }
            }
        }
        List<SplitChunk> overflow = new ArrayList<>();
        while (!left.isEmpty()) {
            for (List<SplitChunk> onRack : byRack.values()) {
                List<SplitChunk> taken = fill(onRack);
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

    private List<SplitChunk> fill(List<SplitChunk> from) {
        List<SplitChunk> taken = new ArrayList<>();
        for (SplitChunk chunk : from) {
            if (left.contains(chunk) && !taken.contains(chunk) && !reaches(taken, max)) {
                taken.add(chunk);
            }
        }
        return taken;
    }

    private void close(String pass, List<SplitChunk> chunks) {
        splits.add(pass + " " + size(chunks));
        left.removeAll(chunks);
    }

    private static boolean reaches(List<SplitChunk> chunks, long threshold) {
        return threshold > 0 && size(chunks) >= threshold;
    }

    private static long size(List<SplitChunk> chunks) {
        return chunks.stream().mapToLong(SplitChunk::length).sum();
    }

    private static void put(Map<String, List<SplitChunk>> map, String key, SplitChunk chunk) {
        map.putIfAbsent(key, new ArrayList<>());
        map.get(key).add(chunk);
    }
}
