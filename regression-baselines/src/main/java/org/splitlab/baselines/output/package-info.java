/** Reads any job's output as a bag of records, and tells how two such bags differ. */
@NullMarked
package org.splitlab.baselines.output;

import org.jspecify.annotations.NullMarked;
