/** How many maps a job can run at once in its YARN queue. */
@InterfaceAudience.Private
@NullMarked
package org.splitlab.formats.yarn;

import org.apache.hadoop.classification.InterfaceAudience;
import org.jspecify.annotations.NullMarked;
