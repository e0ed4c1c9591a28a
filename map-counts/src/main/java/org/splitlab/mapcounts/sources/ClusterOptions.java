package org.splitlab.mapcounts.sources;

import java.util.OptionalInt;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.settings.Defaults;
import org.splitlab.mapcounts.Limits;
import org.splitlab.messages.ByteSize;
import org.splitlab.messages.Numbers;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Option;

/** The shape of the cluster that {@code --files} and {@code --listing} are simulated on. */
final class ClusterOptions {
    static final long DEFAULT_BLOCK_SIZE = 128L << 20;
    static final int DEFAULT_REPLICATION = 3;
    static final long DEFAULT_SEED = 1;

    @Option(
            names = "--block-size",
            paramLabel = "SIZE",
            converter = ByteSize.class,
            description = "Of simulated files (default: dfs.blocksize, or 128m).")
    private @Nullable Long blockSize;

    @Option(names = "--nodes", paramLabel = "N", description = "Nodes in the simulated cluster (default: 1).")
    private @Nullable Integer nodes;

    @Option(names = "--racks", paramLabel = "N", description = "Racks in the simulated cluster (default: 1).")
    private @Nullable Integer racks;

    @Option(
            names = "--replication",
            paramLabel = "N",
            description = "Copies of each simulated block (default: a listing's own, dfs.replication, or 3).")
    private @Nullable Integer replication;

    @Option(names = "--seed", paramLabel = "N", description = "Decides where simulated blocks lie (default: 1).")
    private @Nullable Long seed;

    boolean anyGiven() {
        return blockSize != null || nodes != null || racks != null || replication != null || seed != null;
    }

    SimulatedCluster cluster() {
        int nodeCount = within("--nodes", nodes == null ? 1 : nodes, Limits.SIMULATED_NODES);
        int rackCount = within("--racks", racks == null ? 1 : racks, Limits.SIMULATED_NODES);
        if (rackCount > nodeCount) {
            throw new UsageException("--racks " + rackCount + " needs --nodes " + rackCount + " or more.");
        }
        return SimulatedCluster.of(nodeCount, rackCount, seed == null ? DEFAULT_SEED : seed);
    }

    long blockSize(Configuration conf) {
        // Hadoop learns the old name only once HDFS's classes are loaded, and simulated files load none.
        String key = Defaults.isGiven(conf, "dfs.block.size") ? "dfs.block.size" : "dfs.blocksize";
        long size = blockSize != null ? blockSize : ByteSize.parse(conf.get(key, Long.toString(DEFAULT_BLOCK_SIZE)));
        if (size == 0) {
            throw new UsageException("The block size must be 1 or more.");
        }
        return size;
    }

    OptionalInt givenReplication() {
        return replication == null
                ? OptionalInt.empty()
                : OptionalInt.of(within("--replication", replication, Limits.REPLICATION));
    }

    int replication(Configuration conf) {
        return givenReplication()
                .orElseGet(() -> within(
                        "dfs.replication", conf.getInt("dfs.replication", DEFAULT_REPLICATION), Limits.REPLICATION));
    }

    private static int within(String option, int value, int most) {
        if (value < 1 || value > most) {
            throw new UsageException(option + " must be from 1 to " + Numbers.grouped(most) + ", not " + value + ".");
        }
        return value;
    }
}
