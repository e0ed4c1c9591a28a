/** Looks a selection up, divides it into key ranges, and reads one range. */
@InterfaceAudience.Private
@NullMarked
package org.splitlab.formats.jdbc.splitting;

import org.apache.hadoop.classification.InterfaceAudience;
import org.jspecify.annotations.NullMarked;
