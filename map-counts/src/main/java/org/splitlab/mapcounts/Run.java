package org.splitlab.mapcounts;

import java.time.Duration;

/**
 * A finished job.
 *
 * @param launchedMaps from the job's own counters
 */
public record Run(int launchedMaps, Duration time, OutputDigest output) {}
