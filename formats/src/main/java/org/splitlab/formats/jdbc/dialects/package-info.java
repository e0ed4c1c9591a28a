/** The built-in dialects. */
@InterfaceAudience.Private
@NullMarked
package org.splitlab.formats.jdbc.dialects;

import org.apache.hadoop.classification.InterfaceAudience;
import org.jspecify.annotations.NullMarked;
