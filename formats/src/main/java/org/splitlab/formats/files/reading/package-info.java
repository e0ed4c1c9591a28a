/** From one chunk of a split to its records. */
@InterfaceAudience.Private
@NullMarked
package org.splitlab.formats.files.reading;

import org.apache.hadoop.classification.InterfaceAudience;
import org.jspecify.annotations.NullMarked;
