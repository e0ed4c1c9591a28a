/** Writes and reads back Parquet. */
@NullMarked
package org.splitlab.dbimport.parquet;

import org.jspecify.annotations.NullMarked;
