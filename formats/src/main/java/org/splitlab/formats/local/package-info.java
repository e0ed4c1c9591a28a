/** The local file system: quick access, readable names and temporary directories. */
@InterfaceAudience.Private
@NullMarked
package org.splitlab.formats.local;

import org.apache.hadoop.classification.InterfaceAudience;
import org.jspecify.annotations.NullMarked;
