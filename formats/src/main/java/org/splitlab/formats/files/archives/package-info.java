/** The members of tar and zip files. */
@InterfaceAudience.Private
@NullMarked
package org.splitlab.formats.files.archives;

import org.apache.hadoop.classification.InterfaceAudience;
import org.jspecify.annotations.NullMarked;
