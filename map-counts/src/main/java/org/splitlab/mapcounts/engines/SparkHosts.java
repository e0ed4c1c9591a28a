package org.splitlab.mapcounts.engines;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.fs.BlockLocation;
import org.splitlab.mapcounts.SplitChunk;
import org.splitlab.mapcounts.files.Blocks;

/** Where Spark prefers to run a partition. It plays no part in the packing. */
final class SparkHosts {
    private static final int MOST_HOSTS = 3;

    private SparkHosts() {}

    /** The hosts that have most of its bytes, if a chunk counts as lying wholly in the block that has most of it. */
    static List<String> of(List<SplitChunk> partition) {
        Map<String, Long> bytesByHost = new TreeMap<>();
        for (SplitChunk chunk : partition) {
            Blocks.hosts(mainBlock(chunk)).forEach(host -> bytesByHost.merge(host, chunk.length(), Long::sum));
        }
        bytesByHost.remove("localhost");
        return bytesByHost.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(MOST_HOSTS)
                .map(Map.Entry::getKey)
                .toList();
    }

    private static BlockLocation mainBlock(SplitChunk chunk) {
        BlockLocation[] blocks = chunk.file().getBlockLocations();
        BlockLocation main = Blocks.first(chunk);
        for (int i = Blocks.indexAt(blocks, chunk.offset()) + 1;
                i < blocks.length && overlap(blocks[i], chunk) > 0;
                i++) {
            main = overlap(blocks[i], chunk) > overlap(main, chunk) ? blocks[i] : main;
        }
        return main;
    }

    private static long overlap(BlockLocation block, SplitChunk chunk) {
        return Math.min(block.getOffset() + block.getLength(), chunk.offset() + chunk.length())
                - Math.max(block.getOffset(), chunk.offset());
    }
}
