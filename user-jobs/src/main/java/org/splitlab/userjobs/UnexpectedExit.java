package org.splitlab.userjobs;

import java.util.stream.Stream;
import org.apache.hadoop.util.ShutdownHookManager;

/** While it is open, a {@code System.exit} in the user's code is reported, and ends the JVM with 1 whatever code it gave. */
public final class UnexpectedExit implements AutoCloseable {
    /** The priority of a shutdown hook that runs after the scratch directories are removed. */
    private static final int LAST = -1;

    private final Runnable hook;

    public UnexpectedExit(Runnable report) {
        hook = () -> {
            if (isExiting()) {
                report.run();
                Runtime.getRuntime().halt(1);
            }
        };
        ShutdownHookManager.get().addShutdownHook(hook, LAST);
    }

    /** Whether any thread has called it. A signal shuts the JVM down by another way. */
    private static boolean isExiting() {
        return Thread.getAllStackTraces().values().stream()
                .flatMap(Stream::of)
                .anyMatch(frame -> frame.getClassName().equals(Runtime.class.getName())
                        && frame.getMethodName().equals("exit"));
    }

    @Override
    public void close() {
        if (!ShutdownHookManager.get().isShutdownInProgress()) {
            ShutdownHookManager.get().removeShutdownHook(hook);
        }
    }
}
