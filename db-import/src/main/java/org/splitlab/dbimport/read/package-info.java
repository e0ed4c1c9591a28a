/** Reads the splits of {@code db-balanced} in batches of rows. */
@NullMarked
package org.splitlab.dbimport.read;

import org.jspecify.annotations.NullMarked;
