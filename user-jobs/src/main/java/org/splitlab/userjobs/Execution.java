package org.splitlab.userjobs;

import java.io.IOException;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;
import org.apache.hadoop.security.Credentials;

/** What differs between running one job in local mode and on a cluster. */
interface Execution {
    JobStatus submit(ClientProtocol hadoop, String stagingDirectory, Credentials credentials)
            throws IOException, InterruptedException;

    JobStatus status(ClientProtocol hadoop) throws IOException, InterruptedException;

    /** Why the job, which has ended, didn't succeed. */
    String failure(ClientProtocol hadoop, JobStatus status) throws IOException, InterruptedException;
}
