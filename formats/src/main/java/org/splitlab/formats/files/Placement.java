package org.splitlab.formats.files;

/** How near a split's data is to the host that the split was planned for, from best to worst. */
public enum Placement {
    /** Data-local: on that host. */
    NODE,
    /** Rack-local: on another host of its rack. */
    RACK,
    /** Off-rack. */
    ANYWHERE
}
