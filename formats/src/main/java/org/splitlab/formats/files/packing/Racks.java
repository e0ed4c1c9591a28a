package org.splitlab.formats.files.packing;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.net.NetworkTopology;

/** Finds the racks that hold a block. Blocks on one node share one copy of its rack's name. */
public final class Racks {
    private final Map<String, String> byTopologyPath = new HashMap<>();

    /** The rack of each of the block's hosts, in their order. */
    public List<String> of(BlockLocation block) throws IOException {
        String[] topology = block.getTopologyPaths();
        String[] racks = new String[block.getHosts().length];
        for (int replica = 0; replica < racks.length; replica++) {
            racks[replica] = replica >= topology.length
                    ? NetworkTopology.DEFAULT_RACK
                    : byTopologyPath.computeIfAbsent(
                            topology[replica], node -> node.substring(0, Math.max(0, node.lastIndexOf('/'))));
        }
        return List.of(racks);
    }
}
