package org.splitlab.labs.course;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.splitlab.mapcounts.sources.ClusterSpec;
import org.splitlab.mapcounts.sources.RealPaths;
import org.splitlab.mapcounts.sources.SimulatedFiles;
import org.splitlab.mapcounts.sources.SourceSpec;

/**
 * The source of a question.
 *
 * @param arguments what the student types for it, in the lab's directory
 * @param spec the same source for marking, given that directory
 */
record LabInput(String arguments, Function<Path, SourceSpec> spec) {
    static LabInput simulated(String groups) {
        return new LabInput("--files " + groups, directory -> new SimulatedFiles(groups, ClusterSpec.DEFAULT));
    }

    static LabInput simulated(String groups, String blockSize) {
        return new LabInput(
                "--files " + groups + " --block-size " + blockSize,
                directory -> new SimulatedFiles(groups, new ClusterSpec(blockSize, null, null, null, null)));
    }

    static LabInput real(String path) {
        return new LabInput("./" + path, directory -> new RealPaths(List.of(resolve(directory, path))));
    }

    static org.apache.hadoop.fs.Path resolve(Path directory, String path) {
        return new org.apache.hadoop.fs.Path(directory.resolve(path).toString());
    }
}
