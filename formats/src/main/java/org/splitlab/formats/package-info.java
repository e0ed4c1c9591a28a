/** What the file formats and the JDBC formats share. */
@NullMarked
package org.splitlab.formats;

import org.jspecify.annotations.NullMarked;
