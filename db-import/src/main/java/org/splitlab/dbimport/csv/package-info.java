/** Writes and reads back PostgreSQL's CSV. */
@NullMarked
package org.splitlab.dbimport.csv;

import org.jspecify.annotations.NullMarked;
