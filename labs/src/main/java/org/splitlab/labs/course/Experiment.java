package org.splitlab.labs.course;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** What a student runs to test a prediction, and the same thing done by the marker to get the key. */
public interface Experiment {
    /** In a path, stands for the lab's directory. */
    String HERE = "./";

    /** To be typed in the lab's directory. */
    List<String> commands();

    /** Asks the real planner or job, of the lab's data in this directory. */
    Key solve(Path directory, Configuration conf) throws IOException, InterruptedException;

    /**
     * A right answer.
     *
     * @param value a count, or a number of bytes
     * @param working how it comes about, with this question's numbers
     */
    record Key(long value, List<String> working) {}
}
