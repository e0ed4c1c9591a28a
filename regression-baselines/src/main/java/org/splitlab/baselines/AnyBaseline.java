package org.splitlab.baselines;

import java.util.NavigableMap;

/** What a baseline file holds: the formats' results on a source, or a driver's jobs. */
public sealed interface AnyBaseline permits Baseline, DriverBaseline {
    /** The versions of Hadoop and Java, for information only. */
    NavigableMap<String, String> recordedWith();
}
