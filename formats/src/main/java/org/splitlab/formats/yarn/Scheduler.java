package org.splitlab.formats.yarn;

import java.util.List;
import org.apache.hadoop.yarn.api.records.NodeReport;

/** The rules of one of YARN's schedulers, for one job. */
interface Scheduler {
    /** The name of the queue that the job is placed in. It may not exist yet. */
    String queueName();

    /** Those that the job's maps may run on. */
    List<NodeReport> usable(List<NodeReport> nodes);

    /** The container that a request gets. It has no vcores if the scheduler doesn't count them. */
    Size normalize(Size request);

    /** What limits the job, apart from the nodes. */
    List<Limit> limits(Size cluster);

    /**
     * The most that the job's containers may come to.
     *
     * @param passable whether the scheduler checks it before it adds a container, so that the last one may pass it
     */
    record Limit(String name, Size size, boolean passable) {}
}
