package org.splitlab.formats.yarn;

import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.yarn.api.records.NodeReport;
import org.apache.hadoop.yarn.api.records.QueueInfo;
import org.apache.hadoop.yarn.conf.YarnConfiguration;

/** The Fair Scheduler, where a job may take all that is idle, up to the {@code maxResources} of its queue and its parents. */
record FairRules(Configuration conf, Queue root, UserGroupInformation user) implements Scheduler {
    /** By the default placement policy. */
    @Override
    public String queueName() {
        String name = conf.getTrimmed(MRJobConfig.QUEUE_NAME, YarnConfiguration.DEFAULT_QUEUE_NAME);
        if (name.equals(YarnConfiguration.DEFAULT_QUEUE_NAME)
                && conf.getBoolean("yarn.scheduler.fair.user-as-default-queue", true)) {
            name = user.getShortUserName().replace(".", "_dot_");
        }
        return name.startsWith(Queue.ROOT + ".") ? name : Queue.ROOT + "." + name;
    }

    @Override
    public List<NodeReport> usable(List<NodeReport> nodes) {
        return nodes;
    }

    @Override
    public Size normalize(Size request) {
        Size step = new Size(increment("memory-mb", "mb", 1024), increment("vcores", "vcores", 1));
        return request.roundedUp(Size.minimumAllocation(conf), step);
    }

    private long increment(String resource, String oldName, long otherwise) {
        String value = conf.getTrimmed("yarn.resource-types." + resource + ".increment-allocation", "");
        return value.matches("\\d+")
                ? Long.parseLong(value)
                : conf.getLong("yarn.scheduler.increment-allocation-" + oldName, otherwise);
    }

    @Override
    public List<Limit> limits(Size cluster) {
        return root.nearest(queueName())
                .withAncestors()
                .flatMap(queue -> maxResources(queue, cluster))
                .toList();
    }

    /** Only the memory, since the ResourceManager always reports 0 for the vcores. Before Hadoop 3.4 it tells neither. */
    private static Stream<Limit> maxResources(Queue queue, Size cluster) {
        try {
            long memory =
                    (Long) QueueInfo.class.getMethod("getMaxResourceMemory").invoke(queue.info());
            return Stream.of(
                            new Limit("the maxResources of " + queue.path(), new Size(memory, cluster.vcores()), false))
                    .filter(limit -> memory > 0);
        } catch (ReflectiveOperationException olderHadoop) {
            return Stream.empty();
        }
    }
}
