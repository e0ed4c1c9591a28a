package org.splitlab.mapcounts;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableUtils;

/**
 * A plan's job.splitmetainfo, which holds for each split its hosts, its offset in job.split and its length. Host names
 * are most of it, so a plan with a laptop's or a simulated cluster's names is also sized with real ones.
 */
public record SplitMetadata(Plan plan, int maxLocations) {
    private static final Pattern PLACEHOLDER_HOST = Pattern.compile("localhost|node\\d+");
    private static final String FULL_HOST_NAME = "worker-123.dc1.corp.test";
    private static final int USUAL_REPLICATION = 3;

    /** About what job.split spends on a split's class name, and on a chunk's two numbers. */
    private static final int SPLIT_OVERHEAD = 50;

    private static final int CHUNK_OVERHEAD = 17;

    /**
     * Metadata past Hadoop's limit.
     *
     * @param replicas the hosts that were assumed for each one that a split names
     * @param hostNameLength that was assumed; 0 if the plan's own names pass the limit
     */
    public record Excess(long bytes, long limit, int replicas, int hostNameLength) {}

    /** The limit is off unless it is positive. */
    Optional<Excess> excessOver(long limit) {
        if (limit <= 0) {
            return Optional.empty();
        }
        long bytes = bytes(Split::hosts);
        if (bytes > limit) {
            return Optional.of(new Excess(bytes, limit, 1, 0));
        }
        Set<String> hosts =
                plan.splits().stream().flatMap(split -> split.hosts().stream()).collect(Collectors.toSet());
        if (!hosts.stream().allMatch(PLACEHOLDER_HOST.asMatchPredicate())) {
            return Optional.empty();
        }
        // On one node a block has one replica. The combine formats name the nodes of their pass instead.
        int replicas = hosts.size() == 1 && !plan.isPackedInPasses() ? USUAL_REPLICATION : 1;
        long onCluster = bytes(split -> Collections.nCopies(split.hosts().size() * replicas, FULL_HOST_NAME));
        return onCluster <= limit
                ? Optional.empty()
                : Optional.of(new Excess(onCluster, limit, replicas, FULL_HOST_NAME.length()));
    }

    long bytes(Function<Split, List<String>> hostsOf) {
        long bytes = 0;
        long offset = 0;
        for (Split split : plan.splits()) {
            bytes += 1 + WritableUtils.getVIntSize(offset) + WritableUtils.getVIntSize(split.size());
            List<String> hosts = hostsOf.apply(split);
            for (int i = 0; i < Math.min(maxLocations, hosts.size()); i++) {
                bytes += 1 + Text.utf8Length(hosts.get(i));
            }
            offset += SPLIT_OVERHEAD + split.detail().length();
            for (SplitChunk chunk : split.chunks()) {
                offset += CHUNK_OVERHEAD
                        + chunk.file().getPath().toUri().toString().length();
            }
        }
        return bytes;
    }
}
