package org.splitlab.formats.files;

/** The job counters for members of tar and zip files that {@link BalancedCombineInputFormat} doesn't read. */
public enum ArchiveCounter {
    /** Members with a name in their path that starts with {@code _} or {@code .}, below the archived directory. */
    HIDDEN_MEMBERS,
    /** Members with no bytes of their own. A link's target is read under its own name, if it is in the archive. */
    LINKS_AND_DEVICES
}
