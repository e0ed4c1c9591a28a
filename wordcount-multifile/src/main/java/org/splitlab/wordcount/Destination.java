package org.splitlab.wordcount;

import org.apache.hadoop.fs.Path;

/** Where a job's result goes, and whether an earlier result of the same command may be replaced. */
public record Destination(Path directory, boolean overwrite) {}
