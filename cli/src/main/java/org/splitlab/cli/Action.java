package org.splitlab.cli;

/** What a command does once picocli has filled in its options. */
public interface Action {
    /** Returns the exit code. Failures are thrown, and {@link Failures} turns them into a message and a code. */
    int run(Invocation invocation) throws Exception;
}
