package org.splitlab.mapcounts.sources;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.splitlab.mapcounts.Limits;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.files.FileSource;
import org.splitlab.mapcounts.sources.SimulatedCluster.Node;
import org.splitlab.mapcounts.sources.listings.DataNodes;
import org.splitlab.mapcounts.sources.listings.Entry;
import org.splitlab.mapcounts.sources.listings.ListingReader;
import org.splitlab.mapcounts.sources.listings.Tool;

/** Lays a listing's files out in blocks: as the listing says, and simulated where it is silent. */
final class ListedBlocks {
    private final SimulatedHdfs hdfs;
    private final ClusterSpec cluster;
    private final long usualBlockSize;
    private final int usualReplication;
    private final Set<DataNodes.Replica> replicas = new HashSet<>();
    private final Map<DataNodes.Replica, Node> realNodes = new HashMap<>();

    ListedBlocks(SimulatedHdfs hdfs, ClusterSpec cluster, Configuration conf) {
        this.hdfs = hdfs;
        this.cluster = cluster;
        this.usualBlockSize = cluster.blockSize(conf);
        this.usualReplication = conf.getInt(ClusterSpec.REPLICATION, ClusterSpec.DEFAULT_REPLICATION);
    }

    void reserve(Entry entry) {
        if (entry.blocks().isEmpty()) {
            hdfs.reserve(1, entry.size(), blockSize(entry));
        }
        for (Entry.Block block : entry.blocks()) {
            hdfs.reserve(1, block.length(), block.length());
            replicas.addAll(DataNodes.replicas(block));
        }
    }

    /** Comes before the first file is added, since a node's name depends on the other nodes. */
    void findHosts(ListingReader.Summary summary) {
        summary.dataNodes()
                .named(replicas)
                .forEach((replica, node) -> realNodes.put(
                        replica, new Node(node.host(), node.rack(), node.rack() + "/" + replica.address())));
        if (!realNodes.isEmpty()) {
            hdfs.listing().markRealLocations();
            if (!summary.dataNodes().hasHostNames()) {
                hdfs.listing()
                        .notice("fsck gives no host names" + (rackCount() == 1 ? ", and no racks without -racks" : "")
                                + ", so a combine format may group blocks otherwise than on the cluster. For the same splits, append "
                                + "the output of hdfs dfsadmin -report to the listing.");
            }
            if (!cluster.equals(new ClusterSpec(cluster.blockSize(), null, null, null, null))) {
                hdfs.listing()
                        .notice("The listing has real block locations, so the nodes, racks, replication and seed "
                                + "of a simulated cluster are not used.");
            }
        }
        if (summary.tool() == Tool.OIV && cluster.blockSize() != null) {
            hdfs.listing().notice("The listing has each file's own block size, so the one that you gave is not used.");
        }
    }

    LocatedFileStatus add(Path path, Entry file, boolean nested) {
        int replication = cluster.replicationOr(
                Math.min(Limits.REPLICATION, file.replication() > 0 ? file.replication() : usualReplication));
        if (file.blocks().isEmpty()) {
            return hdfs.add(path, file.size(), blockSize(file), hdfs.placement(replication), nested);
        }
        BlockLocation[] locations = new BlockLocation[file.blocks().size()];
        long offset = 0;
        for (int i = 0; i < locations.length; i++) {
            Entry.Block block = file.blocks().get(i);
            List<Node> nodes = realNodes.isEmpty() ? hdfs.placement(replication).apply(i) : realNodes(block);
            locations[i] = new SimulatedCluster.Block(nodes, offset, block.length());
            offset += block.length();
        }
        return hdfs.add(path, file.size(), blockSize(file), locations, nested);
    }

    Source toSource() {
        if (realNodes.isEmpty()) {
            return hdfs.toSource();
        }
        long hosts = realNodes.values().stream().map(Node::name).distinct().count();
        return FileSource.simulated(hdfs.listing().build(), (int) hosts, rackCount());
    }

    private int rackCount() {
        return (int) realNodes.values().stream().map(Node::rack).distinct().count();
    }

    private List<Node> realNodes(Entry.Block block) {
        return DataNodes.replicas(block).stream()
                .map(replica -> requireNonNull(realNodes.get(replica)))
                .toList();
    }

    private long blockSize(Entry file) {
        return file.blockSize() > 0 ? file.blockSize() : usualBlockSize;
    }
}
