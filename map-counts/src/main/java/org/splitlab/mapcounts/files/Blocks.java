package org.splitlab.mapcounts.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.splitlab.formats.files.packing.Racks;
import org.splitlab.mapcounts.SplitChunk;

/** Where a file's bytes lie. */
public final class Blocks {
    private Blocks() {}

    /** Hadoop searches from the first block for every split, which takes minutes on a file of very many blocks. */
    public static int indexAt(BlockLocation[] blocks, long offset) {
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
    public static BlockLocation first(SplitChunk chunk) {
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
        Map<String, String> rackByHost = new HashMap<>();
        Racks racks = new Racks();
        try {
            for (LocatedFileStatus file : files) {
                for (BlockLocation block : file.getBlockLocations()) {
                    Iterator<String> rack = racks.of(block).iterator();
                    hosts(block).forEach(host -> rackByHost.putIfAbsent(host, rack.next()));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return rackByHost;
    }
}
