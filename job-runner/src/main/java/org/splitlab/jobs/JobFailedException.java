package org.splitlab.jobs;

import java.io.IOException;

/** A job, or the publishing of its output, failed. The message is complete and fit to show to the user. */
public class JobFailedException extends IOException {
    private static final long serialVersionUID = 1L;

    public JobFailedException(String message) {
        super(message);
    }

    public JobFailedException(String message, Throwable cause) {
        super(message, cause);
    }

    /** The output directory exists, and the caller didn't ask to replace it. */
    public static final class OutputExists extends JobFailedException {
        private static final long serialVersionUID = 1L;

        OutputExists(String output) {
            super("The output " + output + " already exists. Name a new directory.");
        }
    }

    /** A local job failed, and Hadoop didn't pass on the cause. */
    public static final class CauseUnknown extends JobFailedException {
        private static final long serialVersionUID = 1L;

        CauseUnknown() {
            super("The job failed. Hadoop's log says why.");
        }
    }
}
