package org.splitlab.mapcounts.sources.listings;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.net.NetworkTopology;
import org.splitlab.messages.UsageException;

/**
 * The DataNodes of a listing, by {@code ip:port}, which is all that {@code fsck} calls them. The output of
 * {@code hdfs dfsadmin -report}, in the same file, adds their host names and racks.
 */
public final class DataNodes {
    private static final Pattern REPORTED = Pattern.compile("(Name|Hostname|Rack): (\\S+).*");

    /** A replica as -locations or as -racks writes it. One of an erasure-coded block group follows its block's name. */
    private static final Pattern REPLICA = Pattern.compile(
            "(?:blk_-?\\d+:)?(?:DatanodeInfoWithStorage\\[|(/[^,]*)/)?([^\\s,/]+?:\\d+)(?=[,(]|$)\\S*?(\\(CORRUPT\\))?(?:, |$)");

    private final Map<String, String> hostNames = new HashMap<>();
    private final Map<String, String> racks = new HashMap<>();
    private String reported = "";

    public record Replica(String address, String rack) {}

    public record Node(String host, String rack) {}

    /** Takes what a line of the report says, if it is one. */
    void accept(String line) {
        Matcher field = REPORTED.matcher(line);
        if (field.matches()) {
            switch (field.group(1)) {
                case "Name" -> reported = field.group(2);
                case "Hostname" -> hostNames.put(reported, field.group(2));
                default -> racks.put(reported, field.group(2));
            }
        }
    }

    /** Those that the NameNode would give a client: the corrupt ones only if there are no others. */
    public static List<Replica> replicas(Entry.Block block) {
        String text = block.replicas();
        List<Replica> good = new ArrayList<>();
        List<Replica> corrupt = new ArrayList<>();
        for (Matcher replica = REPLICA.matcher(text);
                replica.regionStart() < text.length();
                replica.region(replica.end(), text.length())) {
            if (!replica.lookingAt()) {
                throw new UsageException("a block's locations above this line are damaged. Run fsck again.");
            }
            String rack = requireNonNullElse(replica.group(1), NetworkTopology.DEFAULT_RACK);
            (replica.group(3) == null ? good : corrupt).add(new Replica(replica.group(2), rack));
        }
        return good.isEmpty() ? corrupt : good;
    }

    /** Without a host name a node goes by its IP address, and by its port too if it shares the address. */
    public Map<Replica, Node> named(Set<Replica> distinct) {
        Map<String, Long> nodesByIp = distinct.stream().collect(groupingBy(replica -> ip(replica.address), counting()));
        Map<Replica, Node> nodes = new HashMap<>();
        for (Replica replica : distinct) {
            String address = replica.address;
            String unnamed = nodesByIp.getOrDefault(ip(address), 0L) > 1 ? address : ip(address);
            nodes.put(
                    replica,
                    new Node(hostNames.getOrDefault(address, unnamed), racks.getOrDefault(address, replica.rack)));
        }
        return nodes;
    }

    public boolean hasHostNames() {
        return !hostNames.isEmpty();
    }

    private static String ip(String address) {
        return address.substring(0, address.lastIndexOf(':'));
    }
}
