/** Columns, and how their values are read. A dialect is written in these terms. */
@NullMarked
package org.splitlab.formats.jdbc.types;

import org.jspecify.annotations.NullMarked;
