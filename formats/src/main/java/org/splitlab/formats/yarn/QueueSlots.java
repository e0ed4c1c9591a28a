package org.splitlab.formats.yarn;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.security.UserGroupInformation;
import org.splitlab.formats.yarn.Scheduler.Limit;

/**
 * How many maps a job could run at once if it had its queue to itself. What is free just now plays no part, so that the
 * same job gets the same plan tomorrow.
 *
 * @param origin names the queue, and what limits it
 */
public record QueueSlots(long count, String origin) {

    /** The message of its exception completes "The figure is a guess, since". */
    public static QueueSlots ask(Configuration conf) throws IOException {
        UserGroupInformation user = UserGroupInformation.getCurrentUser();
        ClusterReport cluster = ClusterReport.fetch(conf, user);
        Queue root = cluster.root();
        // The FIFO scheduler has one queue and no limit, and so is near enough to the Fair Scheduler.
        Scheduler scheduler = root.info().getQueueConfigurations().isEmpty()
                ? new FairRules(conf, root, user)
                : new CapacityRules(conf, root, user);
        List<Size> nodes = scheduler.usable(cluster.nodes()).stream()
                .map(node -> Size.of(node.getCapability()))
                .sorted(Comparator.comparingLong(Size::memory).thenComparingLong(Size::vcores))
                .toList();
        if (nodes.isEmpty()) {
            throw new IOException("the job's queue has no running node");
        }
        Size map = scheduler.normalize(Size.ofMap(conf));
        Size master = scheduler.normalize(Size.ofApplicationMaster(conf));

        Size largest = nodes.get(nodes.size() - 1);
        long maps = nodes.stream().mapToLong(node -> node.holds(map)).sum()
                - largest.holds(map)
                + largest.minus(master).holds(map);
        String room = nodes.size() + (nodes.size() == 1 ? " node" : " nodes");
        Size all = nodes.stream().reduce(Size.NONE, Size::plus);
        String limitedRoom = room + " with " + show(all, map);
        for (Limit limit : scheduler.limits(all)) {
            long allowed = limit.size().minus(master).holds(map) + (limit.passable() ? 1 : 0);
            if (allowed < maps) {
                maps = allowed;
                limitedRoom = show(limit.size(), map) + " of " + room + ", which is " + limit.name();
            }
        }
        String name = scheduler.queueName();
        return new QueueSlots(
                Math.max(1, maps),
                "YARN queue "
                        + root.find(name).map(Queue::path).orElse(name + ", which YARN doesn't have and may refuse")
                        + ": " + limitedRoom + ", less the application master, at " + show(map, map) + " a map");
    }

    private static String show(Size size, Size map) {
        return String.format(Locale.ROOT, "%,d MiB", size.memory())
                + (map.vcores() == 0 ? "" : " and " + size.vcores() + (size.vcores() == 1 ? " vcore" : " vcores"));
    }
}
