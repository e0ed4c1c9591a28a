package org.splitlab.userjobs;

import java.io.IOException;
import java.time.Duration;

/** A driver neither submitted a job nor ended in the time that it was given. */
public final class DriverTimeoutException extends IOException {
    private static final long serialVersionUID = 1L;

    DriverTimeoutException(Duration patience, String position) {
        super("The driver has submitted no job after " + patience.toSeconds() + " s.\n" + position);
    }
}
