/** The logs of a job's containers, as YARN's log aggregation keeps them. */
@NullMarked
package org.splitlab.jobs.logs;

import org.jspecify.annotations.NullMarked;
