package org.splitlab.formats.files;

/** The pass of the planner that gave a chunk to its split, from the best locality to the worst. */
public enum Placement {
    /** The split's home node holds the chunk. */
    NODE,
    /** Another node of its rack does. */
    RACK,
    /** The final pass took it from wherever it was. */
    ANYWHERE
}
