package org.splitlab.userjobs;

import java.io.IOException;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** The user's driver threw an exception, which is the cause. The message shows it with the user's own stack frames. */
public final class DriverException extends IOException {
    private static final long serialVersionUID = 1L;

    DriverException(Throwable thrown) {
        super("The driver failed.\n" + UserFrames.of(thrown) + remedy(thrown), thrown);
    }

    private static String remedy(Throwable thrown) {
        boolean hasOne =
                Remedies.forFailure(ExceptionUtils.getStackTrace(thrown)).isPresent();
        return hasOne ? "" : "\nCheck its arguments and its input, or mend its code.";
    }
}
