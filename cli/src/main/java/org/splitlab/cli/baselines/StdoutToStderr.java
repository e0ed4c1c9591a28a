package org.splitlab.cli.baselines;

import java.io.PrintStream;

/** Until it is closed, what a user's InputFormat prints goes to stderr, and so stays out of our JSON. */
final class StdoutToStderr implements AutoCloseable {
    private final PrintStream stdout = System.out;

    StdoutToStderr() {
        System.setOut(System.err);
    }

    @Override
    public void close() {
        System.setOut(stdout);
    }
}
