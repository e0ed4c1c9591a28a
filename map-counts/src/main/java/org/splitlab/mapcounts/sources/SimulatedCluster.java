package org.splitlab.mapcounts.sources;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.hadoop.fs.BlockLocation;

/**
 * Nodes on racks, with HDFS's way of placing a block: the first replica anywhere, the second on another rack, the third
 * on the second's rack, and the rest anywhere. {@link Random}'s numbers are fixed by its specification, so a seed gives
 * the same placement on every JVM.
 */
final class SimulatedCluster {
    record Node(String name, String rack, String topologyPath) {
        Node(String name, String rack) {
            this(name, rack, rack + "/" + name);
        }
    }

    private final List<Node> nodes;
    private final Map<String, List<Node>> racks = new LinkedHashMap<>();
    private final Random random;

    SimulatedCluster(List<Node> nodes, long seed) {
        this.nodes = nodes;
        this.random = new Random(seed);
        for (Node node : nodes) {
            racks.computeIfAbsent(node.rack, rack -> new ArrayList<>()).add(node);
        }
    }

    /** {@code node1} and so on, assigned round-robin to {@code /rack1} and so on. */
    static SimulatedCluster of(int nodeCount, int rackCount, long seed) {
        List<Node> nodes = new ArrayList<>();
        for (int i = 0; i < nodeCount; i++) {
            nodes.add(new Node("node" + (i + 1), "/rack" + (i % rackCount + 1)));
        }
        return new SimulatedCluster(nodes, seed);
    }

    int nodeCount() {
        return nodes.size();
    }

    int rackCount() {
        return racks.size();
    }

    /** The nodes for the next block; no node holds two replicas, so a small cluster may give fewer than asked for. */
    List<Node> place(int replication) {
        List<Node> chosen = new ArrayList<>(replication);
        while (chosen.size() < Math.min(replication, nodes.size())) {
            Node node = any(candidates(chosen));
            boolean sameRackTooSoon = chosen.size() == 1 && racks.size() > 1 && node.rack.equals(chosen.get(0).rack);
            if (!sameRackTooSoon && !chosen.contains(node)) {
                chosen.add(node);
            }
        }
        return chosen;
    }

    private List<Node> candidates(List<Node> chosen) {
        if (chosen.size() == 2) {
            List<Node> secondRack = racks.getOrDefault(chosen.get(1).rack, nodes);
            return secondRack.size() > 1 ? secondRack : nodes;
        }
        return nodes;
    }

    private Node any(List<Node> candidates) {
        return candidates.get(random.nextInt(candidates.size()));
    }

    /** Hadoop's own constructor interns every name again for every block. */
    static final class Block extends BlockLocation {
        private static final long serialVersionUID = 1L;

        private final String[] hosts;
        private final String[] topologyPaths;

        Block(List<Node> nodes, long offset, long length) {
            hosts = new String[nodes.size()];
            topologyPaths = new String[hosts.length];
            for (int i = 0; i < hosts.length; i++) {
                hosts[i] = nodes.get(i).name;
                topologyPaths[i] = nodes.get(i).topologyPath;
            }
            setOffset(offset);
            setLength(length);
        }

        @Override
        public String[] getHosts() {
            return hosts;
        }

        @Override
        public String[] getTopologyPaths() {
            return topologyPaths;
        }
    }
}
