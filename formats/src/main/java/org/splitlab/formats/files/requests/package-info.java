/** Waits for many of a file system's answers at once. */
@InterfaceAudience.Private
@NullMarked
package org.splitlab.formats.files.requests;

import org.apache.hadoop.classification.InterfaceAudience;
import org.jspecify.annotations.NullMarked;
