package org.splitlab.formats.yarn;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.yarn.api.records.Resource;
import org.apache.hadoop.yarn.api.records.ResourceInformation;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.util.UnitsConversionUtil;
import org.apache.hadoop.yarn.util.resource.ResourceUtils;

/** The memory, in MiB, and the vcores of a container, a node or a queue. */
record Size(long memory, long vcores) {
    static final Size NONE = new Size(0, 0);

    static Size of(Resource resource) {
        return new Size(resource.getMemorySize(), resource.getVirtualCores());
    }

    static Size ofMap(Configuration conf) {
        return new Size(
                        new JobConf(conf).getMemoryRequired(TaskType.MAP),
                        conf.getInt(MRJobConfig.MAP_CPU_VCORES, MRJobConfig.DEFAULT_MAP_CPU_VCORES))
                .overriddenBy(conf, MRJobConfig.MAP_RESOURCE_TYPE_PREFIX);
    }

    static Size ofApplicationMaster(Configuration conf) {
        return new Size(
                        conf.getInt(MRJobConfig.MR_AM_VMEM_MB, MRJobConfig.DEFAULT_MR_AM_VMEM_MB),
                        conf.getInt(MRJobConfig.MR_AM_CPU_VCORES, MRJobConfig.DEFAULT_MR_AM_CPU_VCORES))
                .overriddenBy(conf, MRJobConfig.MR_AM_RESOURCE_PREFIX);
    }

    static Size minimumAllocation(Configuration conf) {
        return new Size(
                conf.getInt(
                        YarnConfiguration.RM_SCHEDULER_MINIMUM_ALLOCATION_MB,
                        YarnConfiguration.DEFAULT_RM_SCHEDULER_MINIMUM_ALLOCATION_MB),
                conf.getInt(
                        YarnConfiguration.RM_SCHEDULER_MINIMUM_ALLOCATION_VCORES,
                        YarnConfiguration.DEFAULT_RM_SCHEDULER_MINIMUM_ALLOCATION_VCORES));
    }

    /** By the keys of resource types, such as {@code mapreduce.map.resource.memory-mb}. */
    private Size overriddenBy(Configuration conf, String prefix) {
        Size size = this;
        for (ResourceInformation asked : ResourceUtils.getRequestedResourcesFromConfig(conf, prefix)) {
            if (asked.getName().matches("memory(-mb)?")) {
                String unit = asked.getUnits().isEmpty() ? "Mi" : asked.getUnits();
                size = new Size(UnitsConversionUtil.convert(unit, "Mi", asked.getValue()), size.vcores);
            } else if (asked.getName().equals(ResourceInformation.VCORES_URI)) {
                size = new Size(size.memory, asked.getValue());
            }
        }
        return size;
    }

    Size plus(Size other) {
        return new Size(memory + other.memory, vcores + other.vcores);
    }

    Size minus(Size other) {
        return new Size(memory - other.memory, vcores - other.vcores);
    }

    /** YARN's shares are floats, so 30% of 1,000 may come to just under 300. */
    Size times(double share) {
        double generous = share * (1 + 1e-6);
        return new Size((long) (memory * generous), (long) (vcores * generous));
    }

    /** As a scheduler normalizes a request. */
    Size roundedUp(Size minimum, Size step) {
        return new Size(
                roundUp(Math.max(memory, minimum.memory), step.memory),
                roundUp(Math.max(vcores, minimum.vcores), step.vcores));
    }

    private static long roundUp(long value, long step) {
        return step <= 0 ? value : (value + step - 1) / step * step;
    }

    /** How many such containers fit. One of no vcores is limited by memory alone. */
    long holds(Size container) {
        long byMemory = memory / Math.max(1, container.memory);
        return Math.max(0, container.vcores == 0 ? byMemory : Math.min(byMemory, vcores / container.vcores));
    }
}
