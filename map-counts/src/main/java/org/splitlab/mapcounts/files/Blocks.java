package org.splitlab.mapcounts.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.net.NetworkTopology;
import org.splitlab.mapcounts.SplitChunk;

/** Where a file's bytes lie. */
public final class Blocks {
    private Blocks() {}

    /** Hadoop searches from the first block for every split, which takes minutes on a file of very many blocks. */
    static int indexAt(BlockLocation[] blocks, long offset) {
        int low = 0;
        for (int high = blocks.length - 1; low < high; ) {
            int middle = (low + high + 1) >>> 1;
            if (blocks[middle].getOffset() <= offset) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    /** The block where a chunk starts. An empty file has none, and gets one that lies nowhere. */
    static BlockLocation first(SplitChunk chunk) {
        BlockLocation[] blocks = chunk.file().getBlockLocations();
        return blocks.length == 0 ? new BlockLocation() : blocks[indexAt(blocks, chunk.offset())];
    }

    public static List<String> hosts(BlockLocation block) {
        try {
            return Arrays.asList(block.getHosts());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The rack of each node that holds any of these files. */
    public static Map<String, String> racksByHost(List<LocatedFileStatus> files) {
        Map<String, String> racks = new HashMap<>();
        for (LocatedFileStatus file : files) {
            for (BlockLocation block : file.getBlockLocations()) {
                List<String> hosts = hosts(block);
                for (int copy = 0; copy < hosts.size(); copy++) {
                    if (!racks.containsKey(hosts.get(copy))) {
                        racks.put(hosts.get(copy), rack(block, copy));
                    }
                }
            }
        }
        return racks;
    }

    private static String rack(BlockLocation block, int copy) {
        try {
            String[] topology = block.getTopologyPaths();
            return copy < topology.length
                    ? topology[copy].substring(0, Math.max(0, topology[copy].lastIndexOf('/')))
                    : NetworkTopology.DEFAULT_RACK;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
