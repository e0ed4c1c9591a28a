package org.splitlab.jobs;

import java.io.IOException;

/** A job, or the publishing of its output, failed. The message is complete and fit to show to the user. */
public final class JobFailedException extends IOException {
    private static final long serialVersionUID = 1L;

    public JobFailedException(String message) {
        super(message);
    }

    public JobFailedException(String message, Throwable cause) {
        super(message, cause);
    }
}
