/** From files to splits of even cost. */
@InterfaceAudience.Private
@NullMarked
package org.splitlab.formats.files.packing;

import org.apache.hadoop.classification.InterfaceAudience;
import org.jspecify.annotations.NullMarked;
