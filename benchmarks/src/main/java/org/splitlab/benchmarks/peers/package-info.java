/** Programs for the peers that are libraries and bring none of their own. */
@NullMarked
package org.splitlab.benchmarks.peers;

import org.jspecify.annotations.NullMarked;
