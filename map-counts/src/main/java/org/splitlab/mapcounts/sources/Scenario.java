package org.splitlab.mapcounts.sources;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.mapcounts.Source;

/** A YAML file that names simulated files with their blocks, hosts and racks. docs/sources.md describes it. */
public record Scenario(Path file) implements SourceSpec {
    @Override
    public Source open(Configuration conf) throws IOException {
        return ScenarioReader.read(new SavedText(file), conf).toSource();
    }

    @Override
    public boolean namesBlockLocations() {
        return true;
    }
}
