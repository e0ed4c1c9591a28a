/** What is timed: each case's contestants, their settings and the targets. */
@NullMarked
package org.splitlab.benchmarks.cases;

import org.jspecify.annotations.NullMarked;
