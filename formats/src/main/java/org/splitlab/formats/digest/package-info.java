/** A digest of records that doesn't depend on their order. */
@InterfaceAudience.Private
@NullMarked
package org.splitlab.formats.digest;

import org.apache.hadoop.classification.InterfaceAudience;
import org.jspecify.annotations.NullMarked;
