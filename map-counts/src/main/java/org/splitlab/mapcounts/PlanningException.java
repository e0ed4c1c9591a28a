package org.splitlab.mapcounts;

import java.io.IOException;

/** One format can't plan this input with these settings. Other formats may. */
public final class PlanningException extends IOException {
    private static final long serialVersionUID = 1L;

    public PlanningException(String message) {
        super(message);
    }

    public PlanningException(String message, Throwable cause) {
        super(message, cause);
    }
}
