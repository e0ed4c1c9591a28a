/** The cached inputs, their right answers, and the servers that hold them. */
@NullMarked
package org.splitlab.benchmarks.inputs;

import org.jspecify.annotations.NullMarked;
