package org.splitlab.cluster;

import java.util.Collections;
import java.util.List;
import org.apache.hadoop.net.AbstractDNSToSwitchMapping;
import org.apache.hadoop.net.NetworkTopology;

/**
 * The racks as an application master sees them. Unlike the DataNodes, the minicluster's NodeManagers are all named
 * "localhost", so to YARN every block is equally near. Hadoop's own mappings would ask DNS about each DataNode's name.
 */
public final class SingleRack extends AbstractDNSToSwitchMapping {
    @Override
    public List<String> resolve(List<String> names) {
        return Collections.nCopies(names.size(), NetworkTopology.DEFAULT_RACK);
    }

    @Override
    public void reloadCachedMappings() {}

    @Override
    public void reloadCachedMappings(List<String> names) {}
}
