/** The cached inputs, their expected outputs, and the servers that hold them. */
@NullMarked
package org.splitlab.benchmarks.inputs;

import org.jspecify.annotations.NullMarked;
