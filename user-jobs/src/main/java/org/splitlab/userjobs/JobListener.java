package org.splitlab.userjobs;

import java.io.IOException;
import org.apache.hadoop.mapreduce.Counters;

/** Hears of each job that a driver submits. Jobs may run at once, so calls come from any thread. */
public interface JobListener {
    void notice(String message);

    void submitted(SubmittedJob job) throws IOException;

    void progressed(SubmittedJob job, double fraction);

    /** Called before the driver learns of it, so the job's output is still there. */
    void succeeded(SubmittedJob job, Counters counters) throws IOException;

    /** The cause names the task and its input, and shows the user's own stack frames. */
    void failed(SubmittedJob job, String cause) throws IOException;
}
