/** From a selection to key ranges, and from a range to its rows. */
@InterfaceAudience.Private
@NullMarked
package org.splitlab.formats.jdbc.splitting;

import org.apache.hadoop.classification.InterfaceAudience;
import org.jspecify.annotations.NullMarked;
