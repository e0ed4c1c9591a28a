package org.splitlab.messages;

/** The command line asks for something that makes no sense, whatever the data. The message names the option. */
public final class UsageException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    public UsageException(String message) {
        super(message);
    }
}
