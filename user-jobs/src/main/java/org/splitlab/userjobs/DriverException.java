package org.splitlab.userjobs;

import java.io.IOException;

/** The user's driver threw an exception, which is the cause. The message shows it with the user's own stack frames. */
public final class DriverException extends IOException {
    private static final long serialVersionUID = 1L;

    DriverException(Throwable thrown) {
        super("The driver failed.\n" + UserFrames.of(thrown), thrown);
    }
}
