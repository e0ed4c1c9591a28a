package org.splitlab.mapcounts.files;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.apache.hadoop.fs.BlockLocation;
import org.splitlab.formats.files.listing.ObjectStores;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.SplitChunk;

/** How much of a plan could be read without the network, at best. */
final class Locality {
    private Locality() {}

    static OptionalDouble share(List<Split> splits) {
        long local = 0;
        long total = 0;
        for (Split split : splits) {
            // A store makes its blocks' host up.
            if (!split.chunks().isEmpty()
                    && ObjectStores.holds(split.chunks().get(0).file().getPath())) {
                return OptionalDouble.empty();
            }
            local += onBestNode(split);
            total += split.size();
        }
        return total == 0 ? OptionalDouble.empty() : OptionalDouble.of((double) local / total);
    }

    private static long onBestNode(Split split) {
        if (split.chunks().size() == 1) {
            SplitChunk only = split.chunks().get(0);
            BlockLocation block = Blocks.first(only);
            if (only.offset() + only.length() <= block.getOffset() + block.getLength()) {
                return Blocks.hosts(block).isEmpty() ? 0 : only.length();
            }
        }
        Map<String, long[]> bytesByHost = new HashMap<>();
        long best = 0;
        for (SplitChunk chunk : split.chunks()) {
            best = Math.max(best, tally(chunk, bytesByHost));
        }
        return best;
    }

    /** Returns the highest tally that it raised. */
    private static long tally(SplitChunk chunk, Map<String, long[]> bytesByHost) {
        BlockLocation[] blocks = chunk.file().getBlockLocations();
        long end = chunk.offset() + chunk.length();
        long best = 0;
        for (int i = Blocks.indexAt(blocks, chunk.offset()); i < blocks.length && blocks[i].getOffset() < end; i++) {
            BlockLocation block = blocks[i];
            long overlap =
                    Math.min(end, block.getOffset() + block.getLength()) - Math.max(chunk.offset(), block.getOffset());
            for (String host : Blocks.hosts(block)) {
                long[] bytes = bytesByHost.computeIfAbsent(host, unused -> new long[1]);
                bytes[0] += overlap;
                best = Math.max(best, bytes[0]);
            }
        }
        return best;
    }
}
