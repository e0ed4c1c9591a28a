/** Times splitlab and its peers as whole processes, checks their outputs and reports the ratios. */
@NullMarked
package org.splitlab.benchmarks;

import org.jspecify.annotations.NullMarked;
