package org.splitlab.cluster;

import java.util.stream.IntStream;

/** The names of the nodes, which are assigned to the racks round-robin. */
record Topology(int nodes, int racks) {
    String[] hostNames() {
        // Browsers take any name under "localhost" to be this machine, so the web pages' links work.
        return IntStream.rangeClosed(1, nodes)
                .mapToObj(node -> "node" + node + ".localhost")
                .toArray(String[]::new);
    }

    String[] rackNames() {
        return IntStream.range(0, nodes)
                .mapToObj(i -> "/rack" + (i % racks + 1))
                .toArray(String[]::new);
    }
}
