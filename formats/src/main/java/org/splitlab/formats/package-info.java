/** What the file formats, the JDBC formats and the jobs that use them share. */
@NullMarked
package org.splitlab.formats;

import org.jspecify.annotations.NullMarked;
