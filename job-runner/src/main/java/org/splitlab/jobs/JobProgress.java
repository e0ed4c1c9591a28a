package org.splitlab.jobs;

/** Hears how far a running job has come. */
@FunctionalInterface
public interface JobProgress {
    JobProgress UNHEARD = fraction -> {};

    /** Called every so often with a fraction from 0 to 1. */
    void reached(double fraction);
}
