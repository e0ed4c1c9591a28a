package org.splitlab.formats.yarn;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.yarn.api.records.NodeReport;
import org.apache.hadoop.yarn.api.records.QueueConfigurations;
import org.apache.hadoop.yarn.conf.YarnConfiguration;

/**
 * The Capacity Scheduler. The ResourceManager tells a queue's shares. Its user limit factor, the queue mappings and the
 * resource calculator are only in {@code capacity-scheduler.xml}, so without a copy of that Hadoop's defaults hold.
 */
final class CapacityRules implements Scheduler {
    private static final String PREFIX = "yarn.scheduler.capacity.";
    private static final String FACTOR = "user-limit-factor";
    private static final float NO_USER_LIMIT = -1;

    private final Configuration conf;
    private final String queueName;
    private final Queue queue;
    private final boolean exists;
    private final String partition;

    CapacityRules(Configuration job, Queue root, UserGroupInformation user) {
        conf = new Configuration(job);
        conf.addResource(YarnConfiguration.CS_CONFIGURATION_FILE);
        String asked = conf.getTrimmed(MRJobConfig.QUEUE_NAME, YarnConfiguration.DEFAULT_QUEUE_NAME);
        boolean mapped = asked.equals(YarnConfiguration.DEFAULT_QUEUE_NAME)
                || conf.getBoolean(PREFIX + "queue-mappings-override.enable", false);
        queueName = mapped ? mappedQueue(conf, root, user).orElse(asked) : asked;
        queue = root.nearest(queueName);
        exists = root.find(queueName).isPresent();
        String ofQueue = Objects.requireNonNullElse(queue.info().getDefaultNodeLabelExpression(), "");
        partition = conf.getTrimmed(
                MRJobConfig.MAP_NODE_LABEL_EXP, conf.getTrimmed(MRJobConfig.JOB_NODE_LABEL_EXP, ofQueue));
    }

    /** By the first of the mappings {@code u:USER:QUEUE} and {@code g:GROUP:QUEUE} that applies. */
    private static Optional<String> mappedQueue(Configuration conf, Queue root, UserGroupInformation user) {
        for (String mapping : conf.getTrimmedStrings(PREFIX + "queue-mappings")) {
            String[] parts = StringUtils.stripAll(StringUtils.split(mapping, ':'));
            if (parts.length != 3) {
                continue;
            }
            List<String> groups = List.of(user.getGroupNames());
            boolean applies = parts[0].equals("g")
                    ? groups.contains(parts[1])
                    : parts[1].equals("%user") || parts[1].equals(user.getShortUserName());
            String secondary = groups.stream()
                    .skip(1)
                    .filter(group -> root.find(group).isPresent())
                    .findFirst()
                    .orElse("%");
            String name = parts[2].replace("%user", user.getShortUserName().replace(".", "_dot_"))
                    .replace("%primary_group", groups.isEmpty() ? "%" : groups.get(0))
                    .replace("%secondary_group", secondary);
            // A queue can be created only under a parent that is named.
            if (applies
                    && !name.contains("%")
                    && (name.contains(".") || root.find(name).isPresent())) {
                return Optional.of(name);
            }
        }
        return Optional.empty();
    }

    @Override
    public String queueName() {
        return queueName;
    }

    @Override
    public List<NodeReport> usable(List<NodeReport> nodes) {
        Set<String> labels = partition.isEmpty() ? Set.of() : Set.of(partition);
        return nodes.stream()
                .filter(node -> node.getNodeLabels().equals(labels))
                .toList();
    }

    @Override
    public Size normalize(Size request) {
        Size minimum = Size.minimumAllocation(conf);
        Size container = request.roundedUp(minimum, minimum);
        return conf.getTrimmed(PREFIX + "resource-calculator", "").endsWith("DominantResourceCalculator")
                ? container
                : new Size(container.memory(), 0);
    }

    @Override
    public List<Limit> limits(Size cluster) {
        QueueConfigurations shares = queue.info().getQueueConfigurations().get(partition);
        if (shares == null) {
            return List.of();
        }
        double capacity = shares.getAbsoluteCapacity() * ofTemplate("capacity");
        double maximum = shares.getAbsoluteMaxCapacity() * ofTemplate("maximum-capacity");
        Limit ofQueue = new Limit("its maximum capacity", cluster.times(maximum), false);
        float factor = userLimitFactor();
        if (factor == NO_USER_LIMIT || capacity == 0) {
            return List.of(ofQueue);
        }
        String name = "its capacity times a " + FACTOR + " of "
                + Float.toString(factor).replaceFirst("\\.0$", "");
        return List.of(ofQueue, new Limit(name, normalize(cluster.times(capacity * factor)), true));
    }

    /** The part of its parent's share that a queue will get when it is created. */
    private double ofTemplate(String property) {
        String percent = conf.getTrimmed(PREFIX + queue.path() + ".leaf-queue-template." + property, "");
        return !exists && percent.matches("\\d+(\\.\\d*)?") ? Double.parseDouble(percent) / 100 : 1;
    }

    private float userLimitFactor() {
        String parent = PREFIX + (exists ? StringUtils.substringBeforeLast(queue.path(), ".") : queue.path());
        boolean declared = exists && conf.get(PREFIX + queue.path() + ".capacity") != null;
        if (!declared && conf.getBoolean(parent + ".auto-queue-creation-v2.enabled", false)) {
            return conf.getFloat(parent + ".auto-queue-creation-v2.leaf-template." + FACTOR, NO_USER_LIMIT);
        }
        float inherited = conf.getFloat(parent + ".leaf-queue-template." + FACTOR, conf.getFloat(PREFIX + FACTOR, 1));
        return exists ? conf.getFloat(PREFIX + queue.path() + "." + FACTOR, inherited) : inherited;
    }
}
