/**
 * Runs a driver in a process of its own, and reports what its jobs did. {@link org.splitlab.baselines.process.DriverProcess}
 * is this process's side, and {@link org.splitlab.baselines.process.JobObserver} the driver's.
 */
@NullMarked
package org.splitlab.baselines.process;

import org.jspecify.annotations.NullMarked;
