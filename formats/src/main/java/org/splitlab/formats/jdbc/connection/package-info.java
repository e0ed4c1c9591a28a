/** Connections, their secrets and their failures. */
@InterfaceAudience.Private
@NullMarked
package org.splitlab.formats.jdbc.connection;

import org.apache.hadoop.classification.InterfaceAudience;
import org.jspecify.annotations.NullMarked;
