package org.splitlab.formats;

import java.io.IOException;

/** A fault in the user's input. The message is complete: it names the cause, the file or column, and the remedy. */
public final class InputException extends IOException {
    private static final long serialVersionUID = 1L;

    public InputException(String message) {
        super(message);
    }

    public InputException(String message, Throwable cause) {
        super(message, cause);
    }
}
