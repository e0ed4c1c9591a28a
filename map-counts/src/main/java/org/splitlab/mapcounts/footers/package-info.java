/** The row groups of Parquet files and the stripes of ORC files, from their footers. */
@NullMarked
package org.splitlab.mapcounts.footers;

import org.jspecify.annotations.NullMarked;
