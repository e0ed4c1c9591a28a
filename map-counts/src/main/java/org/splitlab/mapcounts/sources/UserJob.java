package org.splitlab.mapcounts.sources;

import java.io.IOException;
import org.apache.hadoop.mapred.JobConf;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.classes.ClassFormat;

/** A job of the user's own. Beside an input it brings an InputFormat, and the settings to plan with. */
public interface UserJob {
    /** The job's settings, with those that were given for this run. Its class loader finds the job's classes. */
    JobConf conf();

    ClassFormat format() throws IOException;

    /** The job's input, or the one that was named in its place. */
    Source open() throws IOException;
}
