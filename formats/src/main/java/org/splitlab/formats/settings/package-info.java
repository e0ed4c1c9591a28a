/** Where a setting's value came from, and defaults that yield to it. */
@InterfaceAudience.Private
@NullMarked
package org.splitlab.formats.settings;

import org.apache.hadoop.classification.InterfaceAudience;
import org.jspecify.annotations.NullMarked;
