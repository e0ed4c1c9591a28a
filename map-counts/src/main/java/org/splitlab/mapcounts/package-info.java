/** Plans, comparisons and explanations, as data. Every count comes from a format's real {@code getSplits}. */
@NullMarked
package org.splitlab.mapcounts;

import org.jspecify.annotations.NullMarked;
