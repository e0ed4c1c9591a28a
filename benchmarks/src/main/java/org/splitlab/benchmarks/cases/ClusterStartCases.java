package org.splitlab.benchmarks.cases;

import static org.splitlab.benchmarks.cases.Contestant.ours;

import java.util.List;
import org.splitlab.benchmarks.inputs.Cluster;
import org.splitlab.benchmarks.inputs.Programs;
import org.splitlab.benchmarks.inputs.WaitingCluster;

/** The wait for a new cluster, with its Kerberos realm. */
public record ClusterStartCases(Programs programs) {
    public List<Case> all() {
        WaitingCluster cluster = new WaitingCluster(programs);
        Check total = Check.printed("Total Nodes: *(\\d+)", Cluster.NODES);
        Check allNodesRun = new Check(
                total.expected(), (output, printed) -> total.actual().of(output, cluster.listNodesAndStop(output)));
        return List.of(new Case(
                "cluster-start",
                "`cluster`, until it is ready",
                List.of(ours("splitlab", cluster::startCommand, allNodesRun)),
                List.of()));
    }
}
