/** Runs a prepared job: fast in local mode, with failures in plain words and an output that appears whole or not at all. */
@NullMarked
package org.splitlab.jobs;

import org.jspecify.annotations.NullMarked;
