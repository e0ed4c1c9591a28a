/** SQL text, identifiers, and a selection as the database has it. */
@InterfaceAudience.Private
@NullMarked
package org.splitlab.formats.jdbc.sql;

import org.apache.hadoop.classification.InterfaceAudience;
import org.jspecify.annotations.NullMarked;
