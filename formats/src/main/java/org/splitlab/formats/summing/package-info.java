/** The table in which a map sums words. */
@InterfaceAudience.Private
@NullMarked
package org.splitlab.formats.summing;

import org.apache.hadoop.classification.InterfaceAudience;
import org.jspecify.annotations.NullMarked;
