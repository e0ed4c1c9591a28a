/** File types, and a decoder for each compressed one. */
@InterfaceAudience.Private
@NullMarked
package org.splitlab.formats.files.codecs;

import org.apache.hadoop.classification.InterfaceAudience;
import org.jspecify.annotations.NullMarked;
