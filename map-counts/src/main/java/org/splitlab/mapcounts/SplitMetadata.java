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
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.splitlab.messages.Numbers;

/**
 * A plan's job.splitmetainfo, which holds for each split its hosts, its place in job.split and its length. Host names
 * are most of it, so a plan with a laptop's or a simulated cluster's names is also sized with real ones.
 */
record SplitMetadata(Plan plan, int maxLocations) {
    private static final Pattern PLACEHOLDER_HOST = Pattern.compile("localhost|node\\d+");
    private static final String FULL_HOST_NAME = "worker-123.dc1.corp.test";
    private static final int USUAL_REPLICATION = 3;

    /** About what job.split spends on a split's class name, and on a chunk's two numbers. */
    private static final int SPLIT_OVERHEAD = 50;

    private static final int CHUNK_OVERHEAD = 17;

    /** A warning if the plan passes Hadoop's limit, which is off unless it is positive. */
    Optional<String> warning(long limit) {
        if (limit <= 0) {
            return Optional.empty();
        }
        long bytes = bytes(Split::hosts);
        if (bytes > limit) {
            return Optional.of("The split metadata " + excess(bytes, limit));
        }
        Set<String> hosts =
                plan.splits().stream().flatMap(split -> split.hosts().stream()).collect(Collectors.toSet());
        if (!hosts.stream().allMatch(PLACEHOLDER_HOST.asMatchPredicate())) {
            return Optional.empty();
        }
        // On one node a block has one replica. The combine formats name the nodes of their pass instead.
        boolean replicate = hosts.size() == 1 && plan.splits().get(0).pass().isEmpty();
        long onCluster = bytes(split ->
                Collections.nCopies(split.hosts().size() * (replicate ? USUAL_REPLICATION : 1), FULL_HOST_NAME));
        return onCluster <= limit
                ? Optional.empty()
                : Optional.of("With " + (replicate ? USUAL_REPLICATION + " replicas and " : "") + "host names of "
                        + FULL_HOST_NAME.length() + " characters, the split metadata " + excess(onCluster, limit));
    }

    private String excess(long bytes, long limit) {
        return "comes to about " + Numbers.grouped(bytes) + " bytes, past the " + Numbers.grouped(limit) + " of "
                + MRJobConfig.SPLIT_METAINFO_MAXSIZE
                + ", so the job would be aborted as it starts. There is room for about "
                + Numbers.count((long) ((double) limit / bytes * plan.maps()), "such map") + ".";
    }

    long bytes(Function<Split, List<String>> hostsOf) {
        long bytes = 0;
        long place = 0;
        for (Split split : plan.splits()) {
            bytes += 1 + WritableUtils.getVIntSize(place) + WritableUtils.getVIntSize(split.size());
            List<String> hosts = hostsOf.apply(split);
            for (int i = 0; i < Math.min(maxLocations, hosts.size()); i++) {
                bytes += 1 + Text.utf8Length(hosts.get(i));
            }
            place += SPLIT_OVERHEAD + split.sql().length();
            for (SplitChunk chunk : split.chunks()) {
                place += CHUNK_OVERHEAD
                        + chunk.file().getPath().toUri().toString().length();
            }
        }
        return bytes;
    }
}
