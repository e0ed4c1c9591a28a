package org.splitlab.labs.course;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.mapcounts.Explanation;

/** What a student runs to test a prediction, and the same steps done in marking to get the right answer. */
public interface Experiment {
    /** To be typed in the lab's directory. */
    List<String> commands();

    /** Runs the real planner or job on the lab's data in this directory. {@code wording} puts a plan into sentences. */
    Key solve(Path directory, Configuration conf, Function<Explanation, List<String>> wording)
            throws IOException, InterruptedException;

    /**
     * A right answer.
     *
     * @param value a count, or a number of bytes
     * @param working how it is calculated, with this question's numbers
     */
    record Key(long value, List<String> working) {}
}
