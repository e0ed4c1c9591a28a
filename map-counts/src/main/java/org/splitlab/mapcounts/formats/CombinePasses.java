package org.splitlab.mapcounts.formats;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.net.NetworkTopology;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.SplitChunk;
import org.splitlab.mapcounts.files.Blocks;
import org.splitlab.mapcounts.files.Listing;
import org.splitlab.mapcounts.files.Splits;

/**
 * Tells which pass of {@code CombineFileInputFormat} made each split. The passes run one after another, and each stops
 * only when it can close no more splits; so a split belongs to the earliest pass, not yet over, that could have closed
 * it.
 */
final class CombinePasses implements Splits.Passes {
    private final Listing listing;
    private final long max;
    private final long minPerNode;
    private final long minPerRack;
    private final Set<String> nodesWithSplit = new HashSet<>();
    private final Map<String, String> rackByHost = new HashMap<>();
    private String pass = Split.NODE_PASS;

    CombinePasses(Listing listing, Configuration conf) {
        this.listing = listing;
        max = conf.getLong(Setting.MAX_SIZE.key(), 0);
        minPerNode = conf.getLong(Setting.MIN_PER_NODE.key(), 0);
        minPerRack = conf.getLong(Setting.MIN_PER_RACK.key(), 0);
    }

    @Override
    public String next(long size, List<SplitChunk> chunks, List<String> hosts) {
        if (pass.equals(Split.NODE_PASS) && !closedByNode(size, chunks, hosts)) {
            pass = Split.RACK_PASS;
        }
        if (pass.equals(Split.RACK_PASS) && !closedByRack(size, chunks, hosts)) {
            pass = Split.FINAL_PASS;
        }
        return pass;
    }

    private boolean closedByNode(long size, List<SplitChunk> chunks, List<String> hosts) {
        if (hosts.size() != 1) {
            return false;
        }
        String node = hosts.get(0);
        boolean first = nodesWithSplit.add(node);
        return (reaches(size, max) || (first && reaches(size, minPerNode)))
                && chunks.stream()
                        .allMatch(chunk -> Blocks.hosts(Blocks.first(chunk)).contains(node));
    }

    /** A rack's split lists that rack's nodes, or none for the default rack; a final one, those of all its racks. */
    private boolean closedByRack(long size, List<SplitChunk> chunks, List<String> hosts) {
        if (!reaches(size, max) && !reaches(size, minPerRack)) {
            return false;
        }
        String rack = hosts.isEmpty() ? NetworkTopology.DEFAULT_RACK : rackOf(hosts.get(0));
        return hosts.stream().allMatch(host -> rackOf(host).equals(rack))
                && chunks.stream().allMatch(chunk -> isOn(rack, Blocks.hosts(Blocks.first(chunk))));
    }

    private boolean isOn(String rack, List<String> holders) {
        return holders.isEmpty()
                ? rack.equals(NetworkTopology.DEFAULT_RACK)
                : holders.stream().anyMatch(host -> rackOf(host).equals(rack));
    }

    private String rackOf(String host) {
        if (rackByHost.isEmpty()) {
            rackByHost.putAll(Blocks.racksByHost(listing.files()));
        }
        return rackByHost.getOrDefault(host, NetworkTopology.DEFAULT_RACK);
    }

    private static boolean reaches(long size, long threshold) {
        return threshold != 0 && size >= threshold;
    }
}
