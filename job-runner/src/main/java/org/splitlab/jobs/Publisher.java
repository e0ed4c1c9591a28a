package org.splitlab.jobs;

import java.io.IOException;

/** Puts a finished directory in its place. It works in steps, so that several directories can take each step together. */
interface Publisher {
    /** Before any work: fails if the place is taken and may not be replaced. */
    void check(Overwrite overwrite, StagedOutput.Inputs inputs) throws IOException;

    /** Checks again, and changes nothing that a reader sees. */
    void prepare(Overwrite overwrite) throws IOException;

    void setOldAside() throws IOException;

    void moveIn() throws IOException;

    void markComplete(Overwrite overwrite) throws IOException;

    /**
     * Takes the result back, wherever the steps stopped, so that {@link #finish} restores the earlier output.
     *
     * @param begun the file system's time between {@link #prepare} and {@link #setOldAside}
     */
    void retract(long begun) throws IOException;

    /** Puts the earlier output back, unless the new one is complete. A later run calls it for one that was killed. */
    void finish() throws IOException;
}
