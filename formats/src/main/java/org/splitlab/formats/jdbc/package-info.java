/** {@code db-balanced}: reads every row of a table exactly once, in key ranges of nearly equal size. */
@NullMarked
package org.splitlab.formats.jdbc;

import org.jspecify.annotations.NullMarked;
