package org.splitlab.jobs;

/** Receives the progress of a running job. */
@FunctionalInterface
public interface JobProgress {
    /** Ignores it. */
    JobProgress UNHEARD = fraction -> {};

    /** Called every so often with a fraction from 0 to 1. */
    void reached(double fraction);
}
