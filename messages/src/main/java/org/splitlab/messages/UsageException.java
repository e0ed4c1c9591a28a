package org.splitlab.messages;

/** The options ask for something that makes no sense, whatever the data. The message names the setting or option. */
public final class UsageException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    public UsageException(String message) {
        super(message);
    }
}
