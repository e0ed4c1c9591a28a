package org.splitlab.mapcounts.sources;

import static java.util.Objects.requireNonNullElse;

import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.settings.Defaults;
import org.splitlab.mapcounts.Limits;
import org.splitlab.messages.ByteSize;
import org.splitlab.messages.Numbers;
import org.splitlab.messages.UsageException;

/**
 * The cluster that files are simulated on. Null takes the default: one node, one rack, and Hadoop's settings.
 *
 * @param blockSize written as for {@code dfs.blocksize}, such as {@code 64m}
 * @param seed decides which nodes hold each block
 */
public record ClusterSpec(
        @Nullable String blockSize,
        @Nullable Integer nodes,
        @Nullable Integer racks,
        @Nullable Integer replication,
        @Nullable Long seed) {
    public static final ClusterSpec DEFAULT = new ClusterSpec(null, null, null, null, null);
    public static final String BLOCK_SIZE = "dfs.blocksize";
    public static final String OLD_BLOCK_SIZE = "dfs.block.size";
    public static final String REPLICATION = "dfs.replication";

    static final long DEFAULT_BLOCK_SIZE = 128L << 20;
    static final int DEFAULT_REPLICATION = 3;
    static final long DEFAULT_SEED = 1;

    public ClusterSpec {
        int nodeCount = within("The number of nodes", requireNonNullElse(nodes, 1), Limits.SIMULATED_NODES);
        if (within("The number of racks", requireNonNullElse(racks, 1), Limits.SIMULATED_NODES) > nodeCount) {
            throw new UsageException(racks + " racks need " + racks + " nodes or more.");
        }
    }

    SimulatedHdfs simulate(Configuration conf) {
        return new SimulatedHdfs(
                SimulatedCluster.of(
                        requireNonNullElse(nodes, 1),
                        requireNonNullElse(racks, 1),
                        requireNonNullElse(seed, DEFAULT_SEED)),
                conf);
    }

    public long blockSize(Configuration conf) {
        // Hadoop learns the old name only once HDFS's classes are loaded, and simulated files load none.
        String key = Defaults.isGiven(conf, OLD_BLOCK_SIZE) ? OLD_BLOCK_SIZE : BLOCK_SIZE;
        long size = ByteSize.parse(requireNonNullElse(blockSize, conf.get(key, Long.toString(DEFAULT_BLOCK_SIZE))));
        if (size == 0) {
            throw new UsageException("The block size must be 1 or more.");
        }
        return size;
    }

    int replicationOr(int otherwise) {
        return within(REPLICATION, requireNonNullElse(replication, otherwise), Limits.REPLICATION);
    }

    private static int within(String subject, int value, int most) {
        if (value < 1 || value > most) {
            throw new UsageException(subject + " must be from 1 to " + Numbers.grouped(most) + ", not " + value + ".");
        }
        return value;
    }
}
