package org.splitlab.mapcounts.sources;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.mapcounts.Source;

/** Describes an input without reading it. Each kind of source is one record that implements this. */
public interface SourceSpec {
    /** Lists the files, simulates them, or connects to the table. It doesn't change the configuration. */
    Source open(Configuration conf) throws IOException;

    /** Whether the input itself says which hosts hold each block, so that moving a block changes the input. */
    default boolean namesBlockLocations() {
        return false;
    }
}
