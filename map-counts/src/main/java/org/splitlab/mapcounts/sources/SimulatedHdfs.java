package org.splitlab.mapcounts.sources;

import java.util.List;
import java.util.function.IntFunction;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.splitlab.mapcounts.Limits;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.files.FileSource;
import org.splitlab.mapcounts.files.Listing;
import org.splitlab.mapcounts.sources.SimulatedCluster.Node;
import org.splitlab.messages.Numbers;
import org.splitlab.messages.UsageException;

/** Lays files out in blocks on a simulated cluster, within the {@link Limits}. */
final class SimulatedHdfs {
    /** An exbibyte: far enough below 2^63 that no format's sums overflow. */
    private static final long MAX_BYTES = 1L << 60;

    private final SimulatedCluster cluster;
    private final Listing.Builder listing;
    private long blocks;
    private long bytes;

    SimulatedHdfs(SimulatedCluster cluster, Configuration conf) {
        this.cluster = cluster;
        this.listing = new Listing.Builder(conf);
    }

    static long blockCount(long size, long blockSize) {
        return size == 0 ? 0 : (size - 1) / blockSize + 1;
    }

    /** Counts files that are about to be added, so that too many are refused before the first is made. */
    void reserve(long count, long size, long blockSize) {
        double newBlocks = (double) count * Math.max(1, blockCount(size, blockSize));
        if (blocks + newBlocks > Limits.SIMULATED_BLOCKS) {
            throw new UsageException("The files come to more than " + Numbers.grouped(Limits.SIMULATED_BLOCKS)
                    + " blocks, the limit for simulated files. Take fewer files or a larger block size."
                    + Limits.MORE_HEAP);
        }
        if (bytes + (double) count * size > MAX_BYTES) {
            throw new UsageException("The files come to more than 2^60 bytes, the limit for simulated files.");
        }
        blocks += (long) newBlocks;
        bytes += count * size;
    }

    /** Places each block by the seed. */
    IntFunction<List<Node>> placement(int replication) {
        return block -> cluster.place(replication);
    }

    /** Adds a file that was {@linkplain #reserve reserved}. {@code hosts} gives the nodes of each block, by index. */
    LocatedFileStatus add(Path path, long size, long blockSize, IntFunction<List<Node>> hosts, boolean nested) {
        BlockLocation[] locations = new BlockLocation[(int) blockCount(size, blockSize)];
        for (int i = 0; i < locations.length; i++) {
            long offset = i * blockSize;
            locations[i] = new SimulatedCluster.Block(hosts.apply(i), offset, Math.min(blockSize, size - offset));
        }
        return add(path, size, blockSize, locations, nested);
    }

    LocatedFileStatus add(Path path, long size, long blockSize, BlockLocation[] locations, boolean nested) {
        LocatedFileStatus file = listing.file(path, size, blockSize, locations);
        listing.reached(file, nested);
        return file;
    }

    Listing.Builder listing() {
        return listing;
    }

    Source toSource() {
        return FileSource.simulated(listing.build(), cluster.nodeCount(), cluster.rackCount());
    }
}
