package org.splitlab.mapcounts.sources;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.splitlab.formats.InputException;
import org.splitlab.jobs.UserPaths;
import org.splitlab.mapcounts.Limits;
import org.splitlab.mapcounts.sources.SimulatedCluster.Node;
import org.splitlab.messages.Numbers;

/** Checks the YAML of a {@link Scenario}, and lays out its files. */
final class ScenarioReader {
    private static final int VERSION = 1;
    private static final Pattern HOST = Pattern.compile("[^\\s/:]{1,255}");
    private static final int MAX_PATH = 8_000;
    private static final long MAX_SEED = 999_999_999_999_999_999L;

    private final Map<String, Node> nodes;
    private final SimulatedHdfs hdfs;
    private final long blockSize;
    private final int replication;
    private final Set<Path> paths = new HashSet<>();

    private ScenarioReader(Map<String, YamlValue> top, Configuration conf) throws InputException {
        YamlValue seed = top.get("seed");
        YamlValue replicas = top.get("replication");
        YamlValue racks = top.get("racks");
        nodes = racks == null ? Map.of("node1", new Node("node1", "/rack1")) : nodes(racks);
        blockSize = blockSize(top, ClusterSpec.DEFAULT_BLOCK_SIZE);
        replication = replicas == null ? ClusterSpec.DEFAULT_REPLICATION : (int) replicas.number(1, Limits.REPLICATION);
        long placement = seed == null ? ClusterSpec.DEFAULT_SEED : seed.number(0, MAX_SEED);
        hdfs = new SimulatedHdfs(new SimulatedCluster(List.copyOf(nodes.values()), placement), conf);
    }

    static SimulatedHdfs read(SavedText text, Configuration conf) throws IOException {
        YamlValue root = YamlValue.read(text);
        // Checked before the keys, since a newer version may well have keys that this one lacks.
        YamlValue version = root.required("version");
        if (version.number(1, Integer.MAX_VALUE) > VERSION) {
            throw version.fault("this scenario has version " + version.text() + ", and this splitlab reads up to "
                    + VERSION + ". Use a newer splitlab.");
        }
        ScenarioReader scenario = new ScenarioReader(
                root.entries("version", "description", "block-size", "replication", "seed", "racks", "files"), conf);
        for (YamlValue file : root.required("files").items()) {
            try {
                scenario.add(file);
            } catch (IllegalArgumentException e) {
                throw file.fault(String.valueOf(e.getMessage()));
            }
        }
        return scenario.hdfs;
    }

    private static Map<String, Node> nodes(YamlValue racks) throws InputException {
        Map<String, Node> nodes = new LinkedHashMap<>();
        for (Map.Entry<String, YamlValue> rack : racks.entries().entrySet()) {
            String rackName = rack.getKey().startsWith("/") ? rack.getKey().substring(1) : rack.getKey();
            for (YamlValue host : rack.getValue().items()) {
                if (!HOST.matcher(rackName).matches()
                        || !HOST.matcher(host.text()).matches()) {
                    throw host.fault("the name of a rack or a node can't hold a space, a colon or a slash.");
                }
                if (nodes.put(host.text(), new Node(host.text(), "/" + rackName)) != null) {
                    throw host.fault(host.text() + " is named twice under racks.");
                }
            }
        }
        if (nodes.isEmpty() || nodes.size() > Limits.SIMULATED_NODES) {
            throw racks.fault("racks must name from 1 to " + Numbers.count(Limits.SIMULATED_NODES, "node") + ".");
        }
        return nodes;
    }

    private void add(YamlValue file) throws InputException {
        Map<String, YamlValue> keys = file.entries("path", "size", "count", "block-size", "hosts", "blocks");
        String name = file.required("path").text();
        long size = file.required("size").size();
        long fileBlockSize = blockSize(keys, blockSize);
        YamlValue repeats = keys.get("count");
        long count = repeats == null ? 1 : repeats.number(1, Limits.MOST_SPLITS);
        if (name.length() > MAX_PATH) {
            throw file.fault("a path can have at most " + Numbers.count(MAX_PATH, "character") + ".");
        }
        hdfs.reserve(count, size, fileBlockSize);
        IntFunction<List<Node>> replicas = replicas(keys, SimulatedHdfs.blockCount(size, fileBlockSize));
        for (long i = 1; i <= count; i++) {
            Path path = UserPaths.parse(repeats == null ? name : numbered(name, SimulatedFiles.padded(i, count)));
            if (!paths.add(hdfs.add(path, size, fileBlockSize, replicas, false).getPath())) {
                throw file.fault(path + " is named twice.");
            }
        }
    }

    /** The number goes before the suffixes, which say how a file is compressed. */
    private static String numbered(String name, String number) {
        int dot = name.indexOf('.', name.lastIndexOf('/') + 1);
        return dot < 0 ? name + "-" + number : name.substring(0, dot) + "-" + number + name.substring(dot);
    }

    private IntFunction<List<Node>> replicas(Map<String, YamlValue> file, long blockCount) throws InputException {
        YamlValue hosts = file.get("hosts");
        YamlValue blocks = file.get("blocks");
        if (blocks == null) {
            if (hosts == null) {
                return hdfs.placement(replication);
            }
            List<Node> forAllBlocks = named(hosts);
            return block -> forAllBlocks;
        }
        if (hosts != null) {
            throw hosts.fault("give hosts or blocks, not both.");
        }
        if (blocks.items().size() != blockCount) {
            throw blocks.fault("a file of this size has " + Numbers.count(blockCount, "block") + ", but blocks lists "
                    + blocks.items().size() + ".");
        }
        List<List<Node>> byBlock = new ArrayList<>();
        for (YamlValue block : blocks.items()) {
            byBlock.add(named(block));
        }
        return byBlock::get;
    }

    private List<Node> named(YamlValue hosts) throws InputException {
        List<YamlValue> names = hosts.items();
        if (names.isEmpty() || names.size() > Limits.REPLICATION) {
            throw hosts.fault("a block needs from 1 to " + Limits.REPLICATION + " nodes.");
        }
        List<Node> replicas = new ArrayList<>();
        for (YamlValue name : names) {
            Node node = nodes.get(name.text());
            if (node == null || replicas.contains(node)) {
                throw name.fault(name.text() + (node == null ? " is on none of the racks." : " is named twice."));
            }
            replicas.add(node);
        }
        return replicas;
    }

    private static long blockSize(Map<String, YamlValue> keys, long otherwise) throws InputException {
        YamlValue size = keys.get("block-size");
        if (size != null && size.size() == 0) {
            throw size.fault("block-size must be 1 or more.");
        }
        return size == null ? otherwise : size.size();
    }
}
