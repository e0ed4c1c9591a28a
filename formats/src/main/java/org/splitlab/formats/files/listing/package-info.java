/** From a job's input paths to its files. */
@InterfaceAudience.Private
@NullMarked
package org.splitlab.formats.files.listing;

import org.apache.hadoop.classification.InterfaceAudience;
import org.jspecify.annotations.NullMarked;
